<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-endplate-review">
    <comment>Endplate review</comment>
    <icon name="org.endplate.Endplate"/>
    <glob pattern="*.endplate"/>
  </mime-type>
</mime-info>
