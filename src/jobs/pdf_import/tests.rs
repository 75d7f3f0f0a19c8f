//! Standings sheets into books.
