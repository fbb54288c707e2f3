// Core Data's containers, contexts and fetches. A container starts empty, and all its contexts share its objects. How
// it would be saved and merged is accepted, and has no effect. The names are Apple's.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

let NSInMemoryStoreType = "InMemory"
let NSSQLiteStoreType = "SQLite"
let NSPersistentHistoryTrackingKey = "NSPersistentHistoryTrackingKey"
let NSPersistentStoreRemoteChangeNotificationPostOptionKey = "NSPersistentStoreRemoteChangeNotificationOptionKey"
let NSMergeByPropertyObjectTrumpMergePolicy = NSMergePolicy()
let NSMergeByPropertyStoreTrumpMergePolicy = NSMergePolicy()
let NSOverwriteMergePolicy = NSMergePolicy()

struct NSMergePolicy {
    static let mergeByPropertyObjectTrump = NSMergePolicy()
    static let mergeByPropertyStoreTrump = NSMergePolicy()
    static let overwrite = NSMergePolicy()

    var merge: Any?
}

final class NSManagedObjectModel {
    init() {}
    init?(contentsOf url: URL) {}

    static func mergedModel(from bundles: [Bundle]?) -> NSManagedObjectModel? { NSManagedObjectModel() }
}

final class NSPersistentStoreDescription {
    var url: URL? = URL.applicationSupportDirectory.appending(path: "Model.sqlite")
    var type = NSSQLiteStoreType
    var configuration: String?
    var cloudKitContainerOptions: Any?
    var shouldMigrateStoreAutomatically = true
    var shouldInferMappingModelAutomatically = true
    var shouldAddStoreAsynchronously = false

    init() {}
    init(url: URL) { self.url = url }

    func setOption(_ option: Any?, forKey key: String) {}
}

struct NSPersistentStore {
    let url: URL?
}

final class NSPersistentStoreCoordinator {
    package let store = ObjectStore()
    package(set) var persistentStores: [NSPersistentStore] = []

    init(managedObjectModel: NSManagedObjectModel? = nil) {}
}

typealias NSPersistentCloudKitContainer = NSPersistentContainer

class NSPersistentContainer {
    let name: String
    let managedObjectModel = NSManagedObjectModel()
    let persistentStoreCoordinator = NSPersistentStoreCoordinator()
    var persistentStoreDescriptions = [NSPersistentStoreDescription()]
    lazy var viewContext = newBackgroundContext()

    init(name: String, managedObjectModel: NSManagedObjectModel? = nil) { self.name = name }

    class func defaultDirectoryURL() -> URL { .applicationSupportDirectory }

    func loadPersistentStores(completionHandler: (NSPersistentStoreDescription, Error?) -> Void) {
        persistentStoreCoordinator.persistentStores = persistentStoreDescriptions.map { NSPersistentStore(url: $0.url) }
        for description in persistentStoreDescriptions { completionHandler(description, nil) }
    }

    func newBackgroundContext() -> NSManagedObjectContext {
        let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
        context.persistentStoreCoordinator = persistentStoreCoordinator
        return context
    }

    @discardableResult func performBackgroundTask<Outcome>(_ work: (NSManagedObjectContext) throws -> Outcome) rethrows
        -> Outcome
    {
        try work(newBackgroundContext())
    }
}

final class NSFetchRequest<Object> {
    var entityName: String?
    var predicate: NSPredicate?
    var sortDescriptors: [NSSortDescriptor]?
    var fetchLimit = 0
    var fetchOffset = 0
    var fetchBatchSize = 0
    var returnsObjectsAsFaults = true
    var includesPropertyValues = true
    var includesSubentities = true {
        didSet { if !includesSubentities { reportUnsupported("leaving out subentities") } }
    }
    var includesPendingChanges = true {
        didSet { if !includesPendingChanges { reportUnsupported("leaving out unsaved changes") } }
    }
    var shouldRefreshRefetchedObjects = false
    var relationshipKeyPathsForPrefetching: [String]?

    init() {}
    init(entityName: String) { self.entityName = entityName }

    var entity: NSEntityDescription? {
        get { NSEntityDescription(name: entityName) }
        set { entityName = newValue?.name }
    }
}

struct NSBatchDeleteRequest {
    let fetchRequest: NSFetchRequest
}

final class NSManagedObjectContext: NSObject {
    enum ConcurrencyType { case mainQueueConcurrencyType, privateQueueConcurrencyType, mainQueue, privateQueue }

    var persistentStoreCoordinator: NSPersistentStoreCoordinator? = NSPersistentStoreCoordinator()
    var parent: NSManagedObjectContext?
    var automaticallyMergesChangesFromParent = false
    var shouldDeleteInaccessibleFaults = true
    var mergePolicy: Any?
    var undoManager: Any?
    var name: String?
    var transactionAuthor: String?

    init(concurrencyType: ConcurrencyType) {}
    init(_ type: ConcurrencyType) {}

    package var store: ObjectStore { parent?.store ?? persistentStoreCoordinator?.store ?? ObjectStore() }
    var hasChanges: Bool { store.hasChanges }

    func insert(_ object: NSManagedObject) {
        guard object.managedObjectContext == nil else { return }
        object.managedObjectContext = self
        store.add(object, kind: object.entity.name ?? "")
        object.awakeFromInsert()
    }

    func delete(_ object: NSManagedObject) {
        guard !object.isDeleted else { return }
        object.isDeleted = true
        store.remove(object, kind: object.entity.name ?? "")
        for owned in object.unlink() { delete(owned) }
    }

    func fetch<Object>(_ request: NSFetchRequest<Object>) throws -> [Object] {
        let name = request.entityName ?? entityName(ofClass: Object.self)
        let kinds = entityShapes.keys.filter { entityLineage($0).contains(name) }
        let all = store.objects(ofKinds: Array(kinds))
        let matching = request.predicate.map { all.filter($0.test) } ?? all
        let sorted = (request.sortDescriptors.map(matching.sortedArray) ?? matching).dropFirst(request.fetchOffset)
        return sorted.prefix(request.fetchLimit > 0 ? request.fetchLimit : sorted.count).map {
            typed($0, as: Object.self)
        }
    }

    @discardableResult func execute(_ request: NSBatchDeleteRequest) throws -> Any? {
        for object in try fetch(request.fetchRequest) { delete(object) }
        return nil
    }

    func count<Object>(for request: NSFetchRequest<Object>) throws -> Int { try fetch(request).count }

    func object(with id: NSManagedObjectID) -> NSManagedObject {
        guard let object = try? existingObject(with: id) else { fatalError("the store holds no object with this ID") }
        return object
    }

    func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject {
        guard let object = store.objects.first(where: { $0.objectID === id }) as? NSManagedObject else {
            throw CocoaError(.fileNoSuchFile)
        }
        return object
    }

    func save() throws {
        NotificationCenter.default.post(name: .NSManagedObjectContextWillSave, object: self)
        store.hasChanges = false
        NotificationCenter.default.post(name: .NSManagedObjectContextDidSave, object: self)
    }

    func refresh(_ object: NSManagedObject, mergeChanges: Bool) {}
    func refreshAllObjects() {}
    func processPendingChanges() {}
    func obtainPermanentIDs(for objects: [NSManagedObject]) throws {}
    func setQueryGenerationFrom(_ generation: Any?) throws {}
    @discardableResult func perform<Outcome>(_ work: () throws -> Outcome) rethrows -> Outcome { try work() }
    @discardableResult func performAndWait<Outcome>(_ work: () throws -> Outcome) rethrows -> Outcome { try work() }
}

protocol NSFetchedResultsControllerDelegate {}

/// Its objects are always up to date, but its delegate is not told.
final class NSFetchedResultsController<Object> {
    let fetchRequest: NSFetchRequest<Object>
    let managedObjectContext: NSManagedObjectContext

    init(
        fetchRequest: NSFetchRequest<Object>, managedObjectContext: NSManagedObjectContext, sectionNameKeyPath: String?,
        cacheName: String?
    ) {
        self.fetchRequest = fetchRequest
        self.managedObjectContext = managedObjectContext
    }

    var fetchedObjects: [Object]? { try? managedObjectContext.fetch(fetchRequest) }

    func performFetch() throws {}
}

typealias FetchedResults<Object> = [Object]

@propertyWrapper struct FetchRequest<Object>: DynamicProperty {
    @Environment(\.managedObjectContext) private var context
    @State private var snapshot = FetchedSnapshot<Object>()
    private let request: NSFetchRequest<Object>
    private let animation: Animation?

    init(fetchRequest: NSFetchRequest<Object>, animation: Animation? = nil) {
        request = fetchRequest
        self.animation = animation
    }

    init(
        entity: NSEntityDescription? = nil, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
        animation: Animation? = nil
    ) {
        self.init(fetchRequest: NSFetchRequest<Object>(), animation: animation)
        request.entity = entity
        request.sortDescriptors = sortDescriptors
        request.predicate = predicate
    }

    init(sortDescriptors: [SortDescriptor<Object>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        self.init(
            entity: nil, sortDescriptors: sortDescriptors.map { NSSortDescriptor($0) }, predicate: predicate,
            animation: animation)
    }

    var wrappedValue: [Object] {
        if let animation { context.store.animation = animation }
        return snapshot.results { try context.fetch(request) }
    }
}

typealias SectionedFetchResults<Key, Object> = [FetchedSection<Key, Object>]

struct FetchedSection<Key, Object>: Identifiable, RandomAccessCollection {
    let id: Key
    package var objects: [Object]

    var startIndex: Int { 0 }
    var endIndex: Int { objects.count }

    subscript(position: Int) -> Object { objects[position] }
}

@propertyWrapper struct SectionedFetchRequest<Key, Object>: DynamicProperty {
    private var request: FetchRequest<Object>
    private let path: KeyPath<Object, Key>

    init<Sorting>(
        sectionIdentifier: KeyPath<Object, Key>, sortDescriptors: [Sorting], predicate: NSPredicate? = nil,
        animation: Animation? = nil
    ) {
        request = FetchRequest<Object>(sortDescriptors: sortDescriptors, predicate: predicate, animation: animation)
        path = sectionIdentifier
    }

    var wrappedValue: [FetchedSection<Key, Object>] {
        var sections: [FetchedSection<Key, Object>] = []
        for object in request.wrappedValue {
            let key = object[keyPath: path]
            if sections.isEmpty || sections[sections.count - 1].id != key {
                sections.append(FetchedSection(id: key, objects: []))
            }
            sections[sections.count - 1].objects.append(object)
        }
        return sections
    }
}

/// What a view finds where no context has been given.
package let emptyContext = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)

extension EnvironmentValues {
    @Entry var managedObjectContext: NSManagedObjectContext = emptyContext
}

extension Notification.Name {
    static let NSManagedObjectContextWillSave = Notification.Name("contextWillSave")
    static let NSManagedObjectContextDidSave = Notification.Name("contextDidSave")
    static let NSManagedObjectContextObjectsDidChange = Notification.Name("contextObjectsDidChange")
    static let NSPersistentStoreRemoteChange = Notification.Name("storeRemoteChange")
}
