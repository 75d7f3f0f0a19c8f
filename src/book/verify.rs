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

    /// The size of the file, less its pictures.
    pub fn bytes_of_facts(&self) -> Result<u64, BookError> {
        let pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let whole: i64 = self.connection.query_row(pages, [], |row| row.get(0))?;
        Ok(whole.cast_unsigned().saturating_sub(self.picture_bytes()?))
    }

    /// A look at every page but the pictures', quick enough for each time the window opens a book.
    pub fn quick_check(&self) -> Result<(), BookError> {
        let sql = if self.has_pictures() {
            "SELECT quick_check FROM sqlite_schema, pragma_quick_check(name)
             WHERE type = 'table' AND name <> 'recap_picture' AND quick_check <> 'ok' LIMIT 1"
        } else {
            "SELECT quick_check FROM pragma_quick_check WHERE quick_check <> 'ok' LIMIT 1"
        };
        let problems = self.read_rows(sql, [], |row| get::<String>(row, 0))?;
        problems.into_iter().next().map_or(Ok(()), |problem| Err(BookError::Damaged(problem)))
    }
}
