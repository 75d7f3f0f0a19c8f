//! A whole season with the pointer alone, apart from typing names and numbers.
