//! Figures are worked out after a change, never once a frame.

pub struct Cached<Key, Value>(Option<(Key, Value)>);

impl<Key, Value> Default for Cached<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Cached<Key, Value> {
    /// The value for `key`, made afresh only when the key has changed.
    pub fn get(&mut self, key: Key, make: impl FnOnce() -> Value) -> &mut Value {
        self.0.take_if(|(known, _)| *known != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}
