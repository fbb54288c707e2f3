import Raster

/// What a container remembers of one of its elements.
struct MemberRecord {
    struct Removal {
        let update: Int
        /// When the last animation that the removal began is over.
        var end: Instant
    }

    var element: Element
    /// The default transition, which needs no nodes of its own.
    var fade: Animated<Opacity>?
    /// The pass in which the element was laid out as absent, ready to animate in.
    var absentInPass: Int?
    var removal: Removal?
    /// The origin is relative to the geometry root.
    var lastPlace: (origin: Point, proposal: Proposal)?

    var isLeaving: Bool { removal != nil }
}

struct Member {
    var record: MemberRecord
    let node: Node
}

/// Compares a container's elements with those that it had, and starts and ends their transitions.
struct Membership {
    private struct Records {
        let all: [MemberRecord]
    }

    private let context: Context
    private var graph: ViewGraph { context.graph }

    init(_ context: Context) { self.context = context }

    /// The live elements in order, then those still leaving.
    func members(of content: View, isLazy: Bool) throws -> [Member] {
        let elements = try content.resolve(in: context)
        for element in elements { noteTransition(of: element, isLazy: isLazy) }
        // The elements that a container starts with do not transition: only the root of an insertion does.
        let previous = context.recall(Records.self)?.all ?? elements.map { MemberRecord(element: $0) }
        var unclaimed = Dictionary(previous.map { ($0.element.slot, $0) }) { first, _ in first }
        var members = try elements.map { element in
            try present(element, was: unclaimed.removeValue(forKey: element.slot))
        }
        for record in previous where unclaimed[record.element.slot] != nil {
            if let member = try leaving(record) { members.append(member) }
        }
        context.remember(Records(all: members.map(\.record)))
        return members
    }

    /// Layout begins animations too, so only now is it known how long each removed element must stay.
    func didPlace(_ members: inout [Member]) {
        for index in members.indices {
            guard var removal = members[index].record.removal else { continue }
            if removal.update == graph.store.update {
                removal.end = max(removal.end, graph.pass.removalEnds[members[index].record.element.slot] ?? .zero)
                members[index].record.removal = removal
            }
            if removal.end <= context.now { graph.pass.needsAnother = true }
            graph.pass.wake(at: removal.end)
            graph.pass.noteMotion(until: removal.end, at: context.now)
        }
        context.remember(Records(all: members.map(\.record)))
    }

    private func present(_ element: Element, was old: MemberRecord?) throws -> Member {
        var record = old ?? MemberRecord(element: element)
        let isArriving = old == nil || record.isLeaving || record.absentInPass == graph.store.pass - 1
        (record.element, record.removal) = (element, nil)
        let transition = effectiveTransition(of: element)
        guard isArriving || transition != nil || record.fade != nil else {
            return Member(record: record, node: try node(of: element))
        }
        var site = context
        site.location = element.location
        site.transaction = cause(of: element.slot)
        if old?.isLeaving ?? true { note(.insertion, of: element, in: site, revives: old != nil) }
        guard let transition else {
            var fade = record.fade ?? Animated(Opacity(old == nil ? 0 : 1))
            site.move(&fade, to: Opacity(1))
            record.fade = fade.isMoving(at: context.now) ? fade : nil
            return Member(record: record, node: try node(of: element))
        }
        if old == nil, !transition.isIdentity {
            record.absentInPass = graph.store.pass
            graph.pass.needsAnother = true
        }
        let phase: Transition.Phase = record.absentInPass == graph.store.pass ? .willAppear : .identity
        record.fade = nil
        return Member(
            record: record, node: try node(of: element, through: transition, phase, isMoving: isArriving, in: site))
    }

    private func leaving(_ old: MemberRecord) throws -> Member? {
        var record = old
        let element = record.element
        let isFresh = record.removal.map { $0.update == graph.store.update } ?? true
        let transaction = isFresh ? cause(of: element.slot) : context.transaction
        var site = context.leaving(element.slot, in: transaction)
        (site.location, site.transaction) = (element.location, transaction)
        let transition = effectiveTransition(of: element)
        if let removal = record.removal {
            guard context.now < removal.end else { return nil }
        } else {
            note(.removal, of: element, in: site, revives: false)
            let vanishes = transition?.removal.isIdentity ?? (transaction.animation == nil)
            guard record.lastPlace != nil, !vanishes else { return nil }
            record.removal = .init(update: graph.store.update, end: context.now)
        }
        graph.store.keepAlive(element.slot)
        guard let transition else {
            var fade = record.fade ?? Animated(Opacity(1))
            site.move(&fade, to: Opacity(0))
            record.fade = fade
            return Member(record: record, node: try node(of: element, leaving: transaction))
        }
        return Member(
            record: record, node: try node(of: element, through: transition, .didDisappear, isMoving: true, in: site))
    }

    /// Nil stands for the default fade.
    private func effectiveTransition(of element: Element) -> Transition? {
        guard let transition = element.traits.transition else { return nil }
        return context.environment.reduceMotion ? transition.withoutMotion : transition
    }

    /// The transaction at the innermost `if`, `ForEach` or `.id` around the slot that was there before this update.
    private func cause(of slot: SlotID) -> Transaction {
        for ancestor in sequence(first: slot, next: graph.store.parent(of:)) {
            if let transaction = graph.pass.causes[ancestor], !graph.store.isNew(ancestor) { return transaction }
            if ancestor == context.slot { break }
        }
        return context.transaction
    }

    private func node(of element: Element, leaving: Transaction? = nil) throws -> Node {
        let node = try element.makeNode(leaving: leaving)
        node.traits = element.traits
        return node
    }

    private func node(
        of element: Element, through transition: Transition, _ phase: Transition.Phase, isMoving: Bool,
        in outer: Context
    ) throws -> Node {
        var site = outer
        site.slot = element.slot
        let leaving = phase == .didDisappear ? site.transaction : nil
        let content = View(ExistingElement { try element.makeNode(leaving: leaving) })
        let node = try site.node(for: transition.apply(to: content, phase: phase, isMoving: isMoving))
        node.traits = element.traits
        return node
    }

    private func noteTransition(of element: Element, isLazy: Bool) {
        guard let location = element.traits.transitionLocation, graph.store.isNewInThisPass(element.slot) else {
            return
        }
        let ancestors = sequence(first: element.slot) { $0 == context.slot ? nil : graph.store.parent(of: $0) }
        let site = Journal.TransitionSite(
            slot: element.slot, path: graph.store.path(of: element.slot),
            isConditional: ancestors.contains { graph.pass.causes[$0] != nil },
            isInLazyContainer: isLazy, isOverridden: element.traits.transition == nil, location: location)
        graph.record(.transitionSeen(site))
    }

    private func note(_ direction: Journal.Change.Direction, of element: Element, in site: Context, revives: Bool) {
        let change = Journal.Change(
            direction: direction, slot: element.slot, container: context.slot, path: graph.store.path(of: element.slot),
            transition: element.traits.transition?.description, animation: site.transaction.animation,
            isWritten: element.traits.transitionLocation != nil, revives: revives,
            location: element.traits.transitionLocation ?? element.location)
        graph.record(.change(change))
    }
}
