//! Bringing a league in from the standings sheets that another program printed.
