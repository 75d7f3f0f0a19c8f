<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lanebook">
    <comment>Lanebook book</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="lanebook"/>
    <glob pattern="*.lanebook"/>
  </mime-type>
</mime-info>
