//! Reading, guessing and proving, on sheets that the tests print themselves.
