<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jvmscope-scene">
    <comment>jvmscope scene</comment>
    <icon name="jvmscope"/>
    <glob pattern="*.jvmscene"/>
  </mime-type>
</mime-info>
