// A customer who has bought nothing. What is on sale is known only to the App Store, and stays absent.

import StoreKit

enum VerificationResult<Payload> {
    case unverified(Payload, Error)
    case verified(Payload)
}

enum EntitlementTaskState<Entitlement> {
    case loading
    case failure(Error)
    case success(Entitlement)

    var value: Entitlement? { if case .success(let entitlement) = self { entitlement } else { nil } }
    var transaction: Any? { nil }
}

/// SwiftUI has a type of this name, so that one has these members too.
extension Transaction {
    static var all: AsyncStream<Any> { AsyncStream<Any> { $0.finish() } }
    static var currentEntitlements: AsyncStream<Any> { all }
    static var unfinished: AsyncStream<Any> { all }
    /// On a phone it never ends, and says nothing until something is bought.
    static var updates: AsyncStream<Any> { AsyncStream<Any> { _ in } }

    static func latest(for productID: String) async -> VerificationResult<Any>? { nil }
    static func currentEntitlement(for productID: String) async -> VerificationResult<Any>? { nil }
    static func currentEntitlements(for productID: String) -> AsyncStream<Any> { all }
}

struct Product {
    struct SubscriptionInfo {
        enum RenewalState { case subscribed, expired, inBillingRetryPeriod, inGracePeriod, revoked }

        struct Status {
            static var updates: AsyncStream<Any> { Transaction.updates }

            let state: RenewalState
        }

        static func status(for groupID: String) async throws -> [Status] { [] }
    }
}

enum AppStore {
    static let canMakePayments = true
}

class SKPaymentQueue: NSObject {
    static func canMakePayments() -> Bool { true }
}

extension View {
    func subscriptionStatusTask(
        for groupID: String, priority: TaskPriority = .medium,
        action: @escaping (EntitlementTaskState<[Product.SubscriptionInfo.Status]>) async -> Void
    ) -> some View {
        task(id: groupID) { await action(.success([])) }
    }

    func currentEntitlementTask(
        for productID: String, priority: TaskPriority = .medium,
        action: @escaping (EntitlementTaskState<VerificationResult<Any>?>) async -> Void
    ) -> some View {
        task(id: productID) { await action(.success(nil)) }
    }
}
