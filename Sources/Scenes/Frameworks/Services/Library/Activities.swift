// No Live Activity is under way. Asking for one is reported.

import ActivityKit

final class Activity<Attributes> {
    static var activities: [Activity<Attributes>] { [] }
    static var activityUpdates: AsyncStream<Any> { AsyncStream<Any> { _ in } }
}
