// The values that describe a map's view. A map itself is not drawn.

struct MKCoordinateSpan {
    var latitudeDelta = 0.0
    var longitudeDelta = 0.0
}

struct MKCoordinateRegion {
    var center = CLLocationCoordinate2D()
    var span = MKCoordinateSpan()
}

extension MKCoordinateRegion {
    init(center: CLLocationCoordinate2D, latitudinalMeters: Double, longitudinalMeters: Double) {
        let metersPerDegree = 111_195.0
        let across = longitudinalMeters / (metersPerDegree * cos(center.latitude * .pi / 180))
        self.init(
            center: center,
            span: MKCoordinateSpan(latitudeDelta: latitudinalMeters / metersPerDegree, longitudeDelta: across))
    }
}

/// Distances on a map, rounded as directions give them. The steps are estimates.
class MKDistanceFormatter: Formatter {
    enum Units { case `default`, metric, imperial, imperialWithYards }
    enum DistanceUnitStyle { case `default`, abbreviated, full }

    var locale = Locale.current
    var units = Units.default
    var unitStyle = DistanceUnitStyle.default

    func string(fromDistance meters: Double) -> String {
        let isMetric = units == .metric || units == .default && locale.measurementSystem == .metric
        let usesYards = units == .imperialWithYards || units == .default && locale.measurementSystem == .uk
        let distance = Measurement(value: meters, unit: UnitLength.meters)
        let far = distance.converted(to: isMetric ? UnitLength.kilometers : UnitLength.miles)
        guard abs(far.value) < (isMetric ? 1 : 1000.0 / 5280) else {
            return text(of: far, places: abs(far.value) < 10 ? 1 : 0)
        }
        var near = distance.converted(to: isMetric ? UnitLength.meters : usesYards ? UnitLength.yards : UnitLength.feet)
        let step: Double = abs(near.value) < 10 ? 1 : abs(near.value) < 100 ? 10 : 50
        near.value = (near.value / step).rounded() * step
        return text(of: near, places: 0)
    }

    private func text(of distance: Measurement<UnitLength>, places: Int) -> String {
        distance.formatted(
            .measurement(
                width: unitStyle == .full ? .wide : .abbreviated, usage: .asProvided,
                numberFormatStyle: .number.precision(.fractionLength(places))
            ).locale(locale))
    }
}
