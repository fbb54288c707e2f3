// Combine's operators. There is no back pressure: every subscriber asks for all values.
// swift-format-ignore-file: NeverForceUnwrap

extension Publisher {
    /// - Parameter make: Called for each subscriber. It gives what receives each value.
    package func stage<Mapped>(
        _ type: Mapped.Type,
        _ make:
            @escaping (@escaping (Mapped) -> Void, @escaping (Subscribers.Completion<Failure>) -> Void) -> (Output) ->
            Void
    ) -> AnyPublisher<Mapped, Failure> {
        makePublisher(of: Mapped.self, failing: Failure.self, after: self) { send, complete in
            [sink(receiveCompletion: complete, receiveValue: make(send, complete))]
        }
    }

    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { map { $0 } }
    func subscribe(on scheduler: Any) -> AnyPublisher<Output, Failure> { eraseToAnyPublisher() }
    func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        stage(T.self) { send, _ in { send(transform($0)) } }
    }
    func filter(_ test: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, _ in { if test($0) { send($0) } } }
    }
    func ignoreOutput() -> AnyPublisher<Never, Failure> { stage(Never.self) { _, _ in { _ in } } }
    func first() -> AnyPublisher<Output, Failure> { prefix(1) }
    func first(where test: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> { filter(test).first() }
    func last() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.last } }
    func removeDuplicates() -> AnyPublisher<Output, Failure> { removeDuplicates { $0 == $1 } }
    func replaceNil<T>(with value: T) -> AnyPublisher<T, Failure> { map { $0 ?? value } }
    func prepend(_ values: Output...) -> AnyPublisher<Output, Failure> {
        values.publisher.setFailureType(to: Failure.self).append(self)
    }
    func reduce<T>(_ initial: T, _ combine: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
        collect().map { $0.reduce(initial, combine) }
    }

    func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        stage(T.self) { send, _ in { if let value = transform($0) { send(value) } } }
    }

    func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, Error> {
        mapError { $0 as Error }.stage(T.self) { send, complete in
            { do { send(try transform($0)) } catch { complete(.failure(error)) } }
        }
    }

    func decode<T>(type: T.Type, decoder: Any) -> AnyPublisher<T, Error> {
        tryMap { try decoder.decode(type, from: $0) as! T }
    }

    func scan<T>(_ initial: T, _ combine: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
        stage(T.self) { send, _ in
            var total = initial
            return { value in
                total = combine(total, value)
                send(total)
            }
        }
    }

    func prefix(_ count: Int) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, complete in
            var seen = 0
            return { value in
                seen += 1
                if seen <= count { send(value) }
                if seen >= count { complete(.finished) }
            }
        }
    }

    func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, _ in
            var seen = 0
            return { value in
                seen += 1
                if seen > count { send(value) }
            }
        }
    }

    func removeDuplicates(by areSame: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, _ in
            var last: [Output] = []
            return { value in
                guard last.isEmpty || !areSame(last[0], value) else { return }
                last = [value]
                send(value)
            }
        }
    }

    func collect() -> AnyPublisher<[Output], Failure> {
        makePublisher(of: [Output].self, failing: Failure.self, after: self) { send, complete in
            var all: [Output] = []
            let finish = { (completion: Subscribers.Completion<Failure>) in
                if case .finished = completion { send(all) }
                complete(completion)
            }
            return [sink(receiveCompletion: finish) { all.append($0) }]
        }
    }

    func collect(_ count: Int) -> AnyPublisher<[Output], Failure> {
        makePublisher(of: [Output].self, failing: Failure.self, after: self) { send, complete in
            var batch: [Output] = []
            let finish = { (completion: Subscribers.Completion<Failure>) in
                if case .finished = completion, !batch.isEmpty { send(batch) }
                complete(completion)
            }
            let gather = { (value: Output) in
                batch.append(value)
                guard batch.count >= count else { return }
                let full = batch
                batch = []
                send(full)
            }
            return [sink(receiveCompletion: finish, receiveValue: gather)]
        }
    }

    func collect(_ strategy: TimeGroupingStrategy, options: Any? = nil) -> AnyPublisher<[Output], Failure> {
        makePublisher(of: [Output].self, failing: Failure.self, after: self) { send, complete in
            var batch: [Output] = []
            var waiting: AnyCancellable?
            let start = DispatchTime.now().secondsSinceStart
            func flush() {
                let full = batch
                batch = []
                waiting?.cancel()
                waiting = nil
                if !full.isEmpty { send(full) }
            }
            let finish = { (completion: Subscribers.Completion<Failure>) in
                if case .finished = completion { flush() }
                complete(completion)
            }
            let gather = { (value: Output) in
                batch.append(value)
                guard batch.count < strategy.count else { return flush() }
                let phase = (DispatchTime.now().secondsSinceStart - start).truncatingRemainder(
                    dividingBy: strategy.period)
                if waiting == nil { waiting = schedule(after: .seconds(strategy.period - phase)) { flush() } }
            }
            return [sink(receiveCompletion: finish, receiveValue: gather)]
        }
    }

    func handleEvents(
        receiveSubscription: ((Any) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        makePublisher(of: Output.self, failing: Failure.self, after: self) { send, complete in
            var isComplete = false
            let watch = AnyCancellable { if !isComplete { receiveCancel?() } }
            receiveSubscription?(watch)
            let finish = { (completion: Subscribers.Completion<Failure>) in
                isComplete = true
                receiveCompletion?(completion)
                complete(completion)
            }
            let subscription = sink(receiveCompletion: finish) { value in
                receiveOutput?(value)
                send(value)
            }
            return [subscription, watch]
        }
    }

    func share() -> AnyPublisher<Output, Failure> {
        let shared = PassthroughSubject<Output, Failure>()
        var connection: AnyCancellable?
        return makePublisher(of: Output.self, failing: Failure.self, after: self) { send, complete in
            let subscription = shared.sink(receiveCompletion: complete, receiveValue: send)
            connection =
                connection
                ?? sink(receiveCompletion: { shared.send(completion: $0) }, receiveValue: { shared.send($0) })
            return [subscription]
        }
    }

    func assign<Root>(to path: KeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: path] = $0 }
    }

    var values: AsyncStream<Output> {
        AsyncStream<Output> { stream in
            let finish = { (completion: Subscribers.Completion<Failure>) in
                if case .failure(let error) = completion { stream.finish(throwing: error) } else { stream.finish() }
            }
            let subscription = sink(receiveCompletion: finish) { stream.yield($0) }
            stream.onTermination = { _ in subscription.cancel() }
        }
    }
}

/// Failures.
extension Publisher {
    func `catch`<Handler: Publisher>(_ handle: @escaping (Failure) -> Handler) -> AnyPublisher<Output, Handler.Failure>
    {
        makePublisher(of: Output.self, failing: Handler.Failure.self, after: self) { send, complete in
            var next: AnyCancellable?
            let finish = { (completion: Subscribers.Completion<Failure>) in
                guard case .failure(let error) = completion else { return complete(.finished) }
                next = handle(error).sink(receiveCompletion: complete, receiveValue: send)
            }
            return [sink(receiveCompletion: finish, receiveValue: send), AnyCancellable { next?.cancel() }]
        }
    }

    func mapError<E>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
        self.catch { Fail<Output, E>(error: transform($0)) }
    }
    func replaceError(with value: Output) -> AnyPublisher<Output, Never> { self.catch { _ in Just(value) } }
    func setFailureType<E>(to type: E.Type) -> AnyPublisher<Output, E> { self.catch { _ in Empty<Output, E>() } }
    func retry(_ count: Int) -> AnyPublisher<Output, Failure> {
        count > 0 ? self.catch { _ in retry(count - 1) } : eraseToAnyPublisher()
    }
}

/// Time.
extension Publisher {
    /// With no back pressure, a buffer never holds anything.
    func buffer(size: Int, prefetch: Any, whenFull: Any) -> AnyPublisher<Output, Failure> { eraseToAnyPublisher() }

    func timeout(_ interval: Duration, scheduler: Any, customError: (() -> Failure)? = nil) -> AnyPublisher<
        Output, Failure
    > {
        stage(Output.self) { send, complete in
            var count = 0
            func watch() {
                let seen = count
                DispatchQueue.main.asyncAfter(deadline: .now() + interval) {
                    if count == seen { complete(customError.map { .failure($0()) } ?? .finished) }
                }
            }
            watch()
            return { value in
                count += 1
                send(value)
                watch()
            }
        }
    }
    func receive(on scheduler: Any) -> AnyPublisher<Output, Failure> { delay(for: .zero, scheduler: scheduler) }

    func delay(for interval: Duration, scheduler: Any) -> AnyPublisher<Output, Failure> {
        makePublisher(of: Output.self, failing: Failure.self, after: self) { send, complete in
            let later = { (work: @escaping () -> Void) in
                DispatchQueue.main.asyncAfter(deadline: .now() + interval, execute: work)
            }
            return [
                sink(
                    receiveCompletion: { completion in later { complete(completion) } },
                    receiveValue: { value in later { send(value) } })
            ]
        }
    }

    func debounce(for interval: Duration, scheduler: Any) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, _ in
            var waiting: AnyCancellable?
            return { value in
                waiting?.cancel()
                waiting = schedule(after: interval) { send(value) }
            }
        }
    }

    func throttle(for interval: Duration, scheduler: Any, latest: Bool) -> AnyPublisher<Output, Failure> {
        stage(Output.self) { send, _ in
            var pause: AnyCancellable?
            var held: [Output] = []
            func emit() {
                pause = held.isEmpty ? nil : schedule(after: interval) { emit() }
                if let value = held.popLast() { send(value) }
            }
            return { value in
                if latest || held.isEmpty { held = [value] }
                if pause == nil { emit() }
            }
        }
    }

    func delay(for seconds: Double, scheduler: Any) -> AnyPublisher<Output, Failure> {
        delay(for: .seconds(seconds), scheduler: scheduler)
    }
    func debounce(for seconds: Double, scheduler: Any) -> AnyPublisher<Output, Failure> {
        debounce(for: .seconds(seconds), scheduler: scheduler)
    }

    func throttle(for seconds: Double, scheduler: Any, latest: Bool) -> AnyPublisher<Output, Failure> {
        throttle(for: .seconds(seconds), scheduler: scheduler, latest: latest)
    }
}

/// Several sources.
extension Publisher {
    /// It finishes when its source and all the inner publishers have.
    package func joined<Inner: Publisher>(keepsAll: Bool, _ transform: @escaping (Output) -> Inner) -> AnyPublisher<
        Inner.Output, Failure
    > {
        makePublisher(of: Inner.Output.self, failing: Failure.self, after: self) { send, complete in
            var inner: [Int: AnyCancellable] = [:]
            var open: Set = [0]
            var last = 0
            func finish(_ number: Int, _ completion: Subscribers.Completion<Failure>) {
                open.remove(number)
                inner[number] = nil
                if case .finished = completion, !open.isEmpty { return }
                complete(completion)
            }
            let outer = sink(receiveCompletion: { finish(0, $0) }) { value in
                if !keepsAll, last > 0 {
                    inner.removeValue(forKey: last)?.cancel()
                    open.remove(last)
                }
                last += 1
                let number = last
                open.insert(number)
                inner[number] = transform(value).sink(receiveCompletion: { finish(number, $0) }, receiveValue: send)
            }
            return [outer, AnyCancellable { for subscription in inner.values { subscription.cancel() } }]
        }
    }

    func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner) -> AnyPublisher<Inner.Output, Failure> {
        joined(keepsAll: true, transform)
    }
    func switchToLatest() -> AnyPublisher<Output.Output, Failure> { joined(keepsAll: false) { $0 } }

    func append(_ next: Publisher) -> AnyPublisher<Output, Failure> {
        makePublisher(of: Output.self, failing: Failure.self, after: self) { send, complete in
            var second: AnyCancellable?
            let finish = { (completion: Subscribers.Completion<Failure>) in
                guard case .finished = completion else { return complete(completion) }
                second = next.sink(receiveCompletion: complete, receiveValue: send)
            }
            return [sink(receiveCompletion: finish, receiveValue: send), AnyCancellable { second?.cancel() }]
        }
    }

    /// Each value comes with the number of its source, of which this is the first.
    package func numbered(with others: [Publisher]) -> AnyPublisher<(Int, Any), Failure> {
        makePublisher(of: (Int, Any).self, failing: Failure.self, after: self) { send, complete in
            var open = others.count + 1
            let finish = { (completion: Subscribers.Completion<Failure>) in
                open -= 1
                if case .finished = completion, open > 0 { return }
                complete(completion)
            }
            return ([self] + others).enumerated().map { number, source in
                source.sink(receiveCompletion: finish) { send((number, $0)) }
            }
        }
    }

    func merge(with others: Publisher...) -> AnyPublisher<Output, Failure> {
        numbered(with: others).map { $0.1 as! Output }
    }

    /// - Parameter waits: Whether each value is used once, or else until the next comes.
    package func paired<Other: Publisher>(with other: Other, waits: Bool) -> AnyPublisher<
        (Output, Other.Output), Failure
    > {
        numbered(with: [other]).stage((Output, Other.Output).self) { send, _ in
            var queues: [[Any]] = [[], []]
            return { event in
                queues[event.0] = (waits ? queues[event.0] : []) + [event.1]
                guard !queues[0].isEmpty, !queues[1].isEmpty else { return }
                let pair = (queues[0][0] as! Output, queues[1][0] as! Other.Output)
                if waits { queues = queues.map { Array($0.dropFirst()) } }
                send(pair)
            }
        }
    }

    func zip<B: Publisher>(_ b: B) -> AnyPublisher<(Output, B.Output), Failure> { paired(with: b, waits: true) }
    func combineLatest<B: Publisher>(_ b: B) -> AnyPublisher<(Output, B.Output), Failure> {
        paired(with: b, waits: false)
    }

    func combineLatest<B: Publisher, T>(_ b: B, _ transform: @escaping (Output, B.Output) -> T) -> AnyPublisher<
        T, Failure
    > {
        combineLatest(b).map { transform($0.0, $0.1) }
    }

    func combineLatest<B: Publisher, C: Publisher>(_ b: B, _ c: C) -> AnyPublisher<
        (Output, B.Output, C.Output), Failure
    > {
        combineLatest(b).combineLatest(c).map { ($0.0.0, $0.0.1, $0.1) }
    }

    func combineLatest<B: Publisher, C: Publisher, D: Publisher>(_ b: B, _ c: C, _ d: D) -> AnyPublisher<
        (Output, B.Output, C.Output, D.Output), Failure
    > {
        combineLatest(b, c).combineLatest(d).map { ($0.0.0, $0.0.1, $0.0.2, $0.1) }
    }
}

struct TimeGroupingStrategy {
    package let period: Double
    package let count: Int

    static func byTime(_ scheduler: Any, _ period: Duration) -> Self { byTimeOrCount(scheduler, period, .max) }
    static func byTime(_ scheduler: Any, _ seconds: Double) -> Self { byTime(scheduler, Duration.seconds(seconds)) }

    static func byTimeOrCount(_ scheduler: Any, _ period: Duration, _ count: Int) -> Self {
        Self(period: max(period / Duration.seconds(1), 0.001), count: count)
    }
}
