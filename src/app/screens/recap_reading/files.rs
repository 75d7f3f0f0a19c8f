//! The files that are being read, one after another, off the drawing thread.

use crate::app::task::Task;
use crate::jobs::recaps::{PageOrReason, PageSource, Pictures, read_files};
use crate::league::Season;
use crate::recap_photo::Unreadable;
use egui::{Context, ProgressBar, Ui};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

#[derive(Default)]
pub struct PhotoQueue {
    waiting: VecDeque<PathBuf>,
    reading: Option<Task<()>>,
    /// The file in hand, and its pages as they are read. Dropping it stops the thread.
    arriving: Option<(PathBuf, Receiver<PageOrReason>)>,
    finished: usize,
    share_of_this_one: f32,
}

impl PhotoQueue {
    pub fn add(&mut self, files: Vec<PathBuf>) {
        self.waiting.extend(files);
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some() || !self.waiting.is_empty()
    }

    /// The pages that have been read since this was last asked.
    pub fn arrived(&mut self, context: &Context, season: &Season) -> Vec<PageOrReason> {
        let ended = Task::finished(&mut self.reading);
        let mut pages: Vec<PageOrReason> = self.arriving.iter().flat_map(|(_, pages)| pages.try_iter()).collect();
        if let Some((number, count)) = pages.last().and_then(|(source, _)| source.page) {
            self.share_of_this_one = number as f32 / count as f32;
        }
        if let Some(ended) = ended
            && let Some((file, _)) = self.arriving.take()
        {
            self.finished += 1;
            self.share_of_this_one = 0.0;
            if ended.is_err() {
                pages.push((PageSource { file, page: None }, Err(Unreadable::Damaged)));
            }
        }
        if self.reading.is_none()
            && let Some(file) = self.waiting.pop_front()
        {
            self.start(file, context, Pictures::ToKeepAndShow(Pictures::bytes_a_page(season)));
        }
        pages
    }

    fn start(&mut self, file: PathBuf, context: &Context, pictures: Pictures) {
        let ((sender, pages), window) = (channel(), context.clone());
        self.arriving = Some((file.clone(), pages));
        self.reading = Some(Task::start(context, move || {
            read_files(
                &[file],
                |_| pictures,
                |source, page| {
                    let is_wanted = sender.send((source, page)).is_ok();
                    window.request_repaint();
                    if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                },
            );
            Ok(())
        }));
    }

    pub fn show_progress(&self, ui: &mut Ui) {
        let count = self.finished + 1 + self.waiting.len();
        let done = (self.finished as f32 + self.share_of_this_one) / count as f32;
        ui.add(ProgressBar::new(done).desired_width(160.0).desired_height(10.0));
        ui.label(format!("Reading file {} of {count}…", self.finished + 1));
    }
}
