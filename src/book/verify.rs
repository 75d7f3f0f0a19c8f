//! Checking the file from end to end.

use super::columns::get;
use super::{Book, BookError};

impl Book {
    /// Everything wrong with the file itself; nothing for a sound one.
    pub fn damage(&self) -> Result<Vec<String>, BookError> {
        let checks = [
            "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' LIMIT 20",
            "SELECT DISTINCT format('A row of %s names a %s that is not there.', \"table\", parent) FROM pragma_foreign_key_check",
            "SELECT format('Week %d has two teams on lane %d.', week, lane) FROM side JOIN session ON session.id = side.session
             WHERE lane IS NOT NULL GROUP BY side.session, lane HAVING count(*) > 1",
        ];
        let mut damage = Vec::new();
        for check in checks {
            damage.extend(self.read_rows(check, [], |row| get::<String>(row, 0))?);
        }
        Ok(damage)
    }

    /// A look at every page, quick enough for each time the window opens a book.
    pub fn quick_check(&self) -> Result<(), BookError> {
        let problems = self.read_rows(
            "SELECT quick_check FROM pragma_quick_check WHERE quick_check <> 'ok' LIMIT 1",
            [],
            |row| get::<String>(row, 0),
        )?;
        problems.into_iter().next().map_or(Ok(()), |problem| Err(BookError::Damaged(problem)))
    }
}
