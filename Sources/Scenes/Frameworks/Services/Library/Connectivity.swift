// A simulator is on its Mac's Wi-Fi. Each request still fails, with a warning.

import Network

enum NWInterface {
    enum InterfaceType { case other, wifi, cellular, wiredEthernet, loopback }
}

struct NWPath: Equatable {
    enum Status { case satisfied, unsatisfied, requiresConnection }

    let status: Status
    let isExpensive = false
    let isConstrained = false

    func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool { status == .satisfied && type == .wifi }
}

final class NWPathMonitor {
    var pathUpdateHandler: ((NWPath) -> Void)?
    /// It is not known until the monitor has started.
    private(set) var currentPath = NWPath(status: .unsatisfied)
    private let interface: NWInterface.InterfaceType
    private var isCancelled = false

    init(requiredInterfaceType: NWInterface.InterfaceType = .wifi) { interface = requiredInterfaceType }

    func start(queue: DispatchQueue) {
        queue.async {
            guard !self.isCancelled else { return }
            self.currentPath = NWPath(status: self.interface == .wifi ? .satisfied : .unsatisfied)
            self.pathUpdateHandler?(self.currentPath)
        }
    }

    func cancel() { isCancelled = true }
}
