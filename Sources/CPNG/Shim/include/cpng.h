// libpng behind return codes: setjmp never crosses a Swift frame.
