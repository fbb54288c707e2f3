/// Which Bootstrap icon stands in for which SF Symbol.
enum SymbolCatalog {
    struct Entry {
        var icon: String
        /// Turns and sizes the icon about the middle of its box.
        var placement: Transform

        var filledIcon: String { icon + "-fill" }
    }

    static let icons: [String: Entry] = {
        var icons: [String: Entry] = [:]
        for word in table.split(whereSeparator: \.isWhitespace) {
            let parts = word.split(separator: "@")
            let names = parts[0].split(separator: ":").map(String.init)
            let icon = names.dropFirst().first ?? String(names[0].map { $0 == "." ? "-" : $0 })
            let degrees = parts.dropFirst().first.flatMap(Double.init) ?? 0
            let scale = enlarged[icon] ?? 1
            let placement = Transform.translation(x: -8, y: -8).then(.rotation(radians: degrees * .pi / 180))
                .then(.scale(x: scale, y: scale)).then(.translation(x: 8, y: 8))
            icons[names[0]] = Entry(icon: icon, placement: placement)
        }
        return icons
    }()

    /// Icons that Bootstrap draws well inside their box.
    private static let enlarged = [
        "play": 1.5, "pause": 1.5, "stop": 1.4, "skip-start": 1.4, "skip-end": 1.4, "person": 1.2, "people": 1.25,
        "volume-off": 1.4, "volume-down": 1.4, "volume-up": 1.3, "reply": 1.3, "link-45deg": 1.25, "hash": 1.4,
        "at": 1.4, "eye": 1.25, "camera": 1.15, "camera-video": 1.15, "envelope": 1.1, "house-door": 1.15,
        "star": 1.1, "cloud": 1.2, "cursor": 1.15, "arrow-clockwise": 1.15, "arrow-counterclockwise": 1.15,
    ]

    /// `symbol:icon@degrees`. With no icon it is the symbol's name with hyphens for dots.
    private static let table = """
        accessibility:universal-access-circle airplane@90 airplayvideo:cast airpods.max:headphones airpods:earbuds
        airpodspro:earbuds alarm ant:bug antenna.radiowaves.left.and.right:broadcast-pin apple.logo:apple
        applelogo:apple applewatch:smartwatch archivebox:archive arrow.2.circlepath:arrow-repeat
        arrow.2.squarepath:repeat arrow.3.trianglepath:recycle arrow.clockwise arrow.counterclockwise
        arrow.down.doc:file-earmark-arrow-down arrow.down.right.and.arrow.up.left:arrows-angle-contract@90
        arrow.down.to.line:download arrow.left.and.right:arrows-expand@90 arrow.left.arrow.right:arrow-left-right
        arrow.triangle.2.circlepath:arrow-repeat arrow.triangle.branch:signpost-split
        arrow.trianglehead.2.clockwise:arrow-repeat arrow.trianglehead.clockwise:arrow-clockwise
        arrow.trianglehead.counterclockwise:arrow-counterclockwise arrow.turn.down.left:arrow-return-left
        arrow.turn.down.right:arrow-return-right arrow.turn.up.left:arrow-90deg-left
        arrow.turn.up.right:arrow-90deg-right arrow.up.and.down.and.arrow.left.and.right:arrows-move
        arrow.up.and.down:arrows-expand arrow.up.arrow.down:arrow-down-up arrow.up.doc:file-earmark-arrow-up
        arrow.up.left.and.arrow.down.right:arrows-angle-expand@90 arrow.up.to.line:upload arrowshape.right:forward
        arrowshape.turn.up.left.2:reply-all arrowshape.turn.up.left:reply arrowshape.turn.up.right:forward
        arrowtriangle.down:caret-down arrowtriangle.left:caret-left arrowtriangle.right:caret-right
        arrowtriangle.up:caret-up aspectratio:aspect-ratio asterisk at backward.end.alt:skip-backward
        backward.end:skip-start backward:rewind bag balloon bandage:bandaid banknote:cash barcode.viewfinder:upc-scan
        barcode:upc basket:basket2 battery.0:battery battery.0percent:battery battery.100.bolt:battery-charging
        battery.100:battery-full battery.100percent:battery-full battery.25:battery-half battery.50:battery-half
        battery.50percent:battery-half battery.75:battery-full bell bicycle binoculars bitcoinsign:currency-bitcoin
        bold:type-bold bolt:lightning-charge book book.closed:journal book.pages:book bookmark
        books.vertical:bookshelf briefcase bubble.middle.bottom:chat-square
        bubble.right:chat-right building building.2:buildings building.columns:bank bus:bus-front calendar:calendar3
        camera camera.aperture:fan camera.filters:intersect camera.macro:flower1 camera.rotate:camera
        camera.viewfinder:camera capslock car:car-front cart:cart3 case:briefcase cellularbars:reception-4
        chart.bar.xaxis:bar-chart-line chart.bar:bar-chart chart.line.downtrend.xyaxis:graph-down-arrow
        chart.line.uptrend.xyaxis:graph-up-arrow chart.pie:pie-chart chart.xyaxis.line:graph-up checklist:list-check
        chevron.compact.down chevron.compact.left chevron.compact.right chevron.compact.up
        chevron.down.2:chevron-double-down chevron.left.2:chevron-double-left
        chevron.left.forwardslash.chevron.right:code-slash chevron.right.2:chevron-double-right
        chevron.up.2:chevron-double-up
        circle.grid.2x2:ui-radios-grid circle.grid.3x3:grid-3x3-gap circle.hexagongrid:flower2
        circle.lefthalf.filled:circle-half circle.righthalf.filled:circle-half@180 clipboard clock
        clock.arrow.circlepath:clock-history cloud cloud.bolt.rain:cloud-lightning-rain cloud.bolt:cloud-lightning
        cloud.drizzle cloud.fog cloud.hail cloud.heavyrain:cloud-rain-heavy cloud.moon cloud.rain cloud.sleet
        cloud.snow cloud.sun cloud.sun.rain:cloud-sun command computermouse:mouse2 cpu creditcard:credit-card crop
        cross.case:hospital cross:plus-lg cube.box:box-seam cube:box cup.and.saucer:cup-hot curlybraces:braces
        cursorarrow:cursor@-90 cylinder.split.1x2:database cylinder:database delete.backward:backspace
        delete.left:backspace delete.right:backspace-reverse desktopcomputer:display diamond dice:dice-5
        die.face.1:dice-1 die.face.2:dice-2 die.face.3:dice-3 die.face.4:dice-4 die.face.5:dice-5 die.face.6:dice-6
        display doc.on.clipboard:clipboard2 doc.on.doc:files doc.plaintext:file-text doc.richtext:file-richtext
        doc.text.magnifyingglass:file-earmark-text doc.text:file-earmark-text doc.zipper:file-earmark-zip
        doc:file-earmark document.on.document:files document:file-earmark door.left.hand.closed:door-closed
        door.left.hand.open:door-open dot.radiowaves.left.and.right:broadcast drop:droplet ear earbuds eject
        ellipsis.message:chat-dots envelope envelope.open eraser escape externaldrive:hdd eye eyedropper eyeglasses
        face.smiling:emoji-smile fan film flag flag.checkered:flag flame:fire flashlight.on:lamp
        flip.horizontal:symmetry-vertical folder forward.end.alt:skip-forward forward.end:skip-end
        forward:fast-forward fuelpump:fuel-pump gamecontroller:controller gauge.medium:speedometer2 gauge:speedometer2
        gear:gear-wide-connected gearshape.2:gear gearshape:gear gift giftcard:postcard globe globe.americas
        globe.asia.australia globe.europe.africa gobackward.10:arrow-counterclockwise
        gobackward.15:arrow-counterclockwise gobackward:arrow-counterclockwise goforward.10:arrow-clockwise
        goforward.15:arrow-clockwise goforward.30:arrow-clockwise goforward:arrow-clockwise graduationcap:mortarboard
        grid:grid-3x3 hammer hand.draw:hand-index-thumb hand.point.left:hand-index@-90 hand.point.right:hand-index@90
        hand.point.up.left:hand-index-thumb@-30 hand.point.up:hand-index hand.raised:hand-index-thumb
        hand.tap:hand-index-thumb hand.thumbsdown:hand-thumbs-down hand.thumbsup:hand-thumbs-up
        hand.wave:hand-index-thumb@-30 handbag headphones heart heart.text.square:postcard-heart hexagon
        hifispeaker:speaker highlighter:pen hourglass hourglass.bottomhalf.filled:hourglass-bottom
        hourglass.tophalf.filled:hourglass-top house:house-door humidity:moisture hurricane
        icloud.and.arrow.down:cloud-arrow-down icloud.and.arrow.up:cloud-arrow-up icloud:cloud infinity
        internaldrive:device-hdd ipad.landscape:tablet-landscape ipad:tablet iphone.landscape:phone-landscape
        iphone.radiowaves.left.and.right:phone-vibrate iphone:phone italic:type-italic key keyboard ladybug:bug
        lamp.table:lamp laptopcomputer:laptop lifepreserver:life-preserver lightbulb lightbulb.max:lightbulb
        link:link-45deg list.bullet.clipboard:clipboard-data list.bullet.indent:list-nested
        list.bullet.rectangle:card-list list.bullet:list-ul list.clipboard:clipboard-data list.dash:list-ul
        list.number:list-ol list.star:list-stars location.north:cursor@-45 location:cursor lock lock.open:unlock lungs
        macbook:laptop macwindow:window magazine:book magnifyingglass:search mail:envelope map
        mappin.and.ellipse:geo-alt medal:award megaphone memorychip:memory message:chat mic microphone:mic
        minus.magnifyingglass:zoom-out moon moon.stars moon.zzz:moon-stars mug:cup music.mic:mic music.note
        music.note.list music.quarternote.3:music-note-beamed network:globe2 newspaper note.text:card-text note:sticky
        number:hash octagon opticaldisc:disc option paintbrush.pointed:brush paintbrush:brush paintpalette:palette
        paperclip paperplane:send paragraphsign:paragraph party.popper:stars pause peacesign:peace pencil
        pencil.and.outline:pencil-square pencil.line:pencil pencil.tip:vector-pen pentagon percent person
        person.2:people person.3:people person.crop.circle:person-circle person.crop.rectangle:person-video
        person.crop.square:person-square person.text.rectangle:person-vcard phone.arrow.down.left:telephone-inbound
        phone.arrow.up.right:telephone-outbound phone.down:telephone@135 phone:telephone
        photo.on.rectangle.angled:images photo.on.rectangle:images photo.stack:images photo:image pill:capsule
        pills:capsule-pill pin pip play play.tv:play-btn playpause:skip-end plus.magnifyingglass:zoom-in power
        powerplug:plug printer puzzlepiece.extension:puzzle puzzlepiece:puzzle qrcode.viewfinder:qr-code-scan
        qrcode:qr-code quote.bubble:chat-left-quote quote.closing:quote@180 quote.opening:quote radio:boombox rainbow
        rays:brightness-high receipt rectangle.3.group:columns-gap rectangle.grid.1x2:view-stacked
        rectangle.grid.2x2:grid rectangle.on.rectangle:window-stack rectangle.portrait.and.arrow.right:box-arrow-right
        rectangle.split.2x1:layout-split rectangle.split.3x1:layout-three-columns rectangle.stack:collection repeat
        repeat.1 return:arrow-return-left rosette:award rotate.left:arrow-counterclockwise
        rotate.right:arrow-clockwise ruler:rulers safari:compass scissors scooter scope:bullseye screwdriver
        sdcard:sd-card server.rack:hdd-rack shield shield.lefthalf.filled:shield-shaded shift shippingbox:box-seam
        shuffle sidebar.leading:layout-sidebar sidebar.left:layout-sidebar sidebar.right:layout-sidebar-reverse
        signature:vector-pen signpost.right:signpost simcard:sim slider.horizontal.3:sliders
        slider.vertical.3:sliders@90 smiley:emoji-smile smoke:clouds snow snowflake:snow sparkles:stars
        speaker.1:volume-down speaker.2:volume-up speaker.3:volume-up speaker.wave.1:volume-down
        speaker.wave.2:volume-up speaker.wave.3:volume-up speaker:volume-off speedometer square.3.layers.3d:stack
        square.and.pencil:pencil-square square.grid.2x2:grid square.grid.3x2:grid-3x2-gap square.grid.3x3:grid-3x3-gap
        square.lefthalf.filled:square-half square.on.square:back square.stack.3d.up:layers square.stack:collection
        star star.leadinghalf.filled:star-half stop stopwatch storefront:shop strikethrough:type-strikethrough
        suit.club suit.diamond suit.heart suit.spade suitcase:briefcase sun.haze:cloud-haze
        sun.horizon:brightness-alt-high sun.max:brightness-high sun.min:brightness-low sunglasses sunrise sunset
        swiftdata:database switch.2:toggles tablecells:table tag target:bullseye terminal text.aligncenter:text-center
        text.alignleft:text-left text.alignright:text-right text.book.closed:journal-text text.bubble:chat-left-text
        text.cursor:cursor-text text.document:file-earmark-text text.justify:justify text.quote:blockquote-left
        thermometer.high thermometer.low thermometer.medium:thermometer-half thermometer.snowflake:thermometer-snow
        thermometer.sun thermometer:thermometer-half ticket:ticket-perforated timer:stopwatch tornado
        touchid:fingerprint tram:train-front translate trash:trash3 tray.2:inboxes
        tray.and.arrow.down:box-arrow-in-down tray.and.arrow.up:box-arrow-up tray.full:inbox tray:inbox tree trophy
        tropicalstorm:tropical-storm truck.box:truck tv umbrella underline:type-underline video:camera-video
        visionpro:headset-vr wallet.pass:wallet2 wand.and.rays:magic wand.and.sparkles:magic wand.and.stars:magic
        water.waves:water waveform.path.ecg:activity waveform.path:soundwave waveform:soundwave wifi
        wifi.router:router wind wrench wrench.adjustable wrench.and.screwdriver:tools zzz:moon-stars
        """
}
