//! Starting a league from a standings PDF in the window.
