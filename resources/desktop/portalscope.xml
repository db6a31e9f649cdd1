<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-portalscope-recording">
    <comment>Portalscope recording</comment>
    <icon name="portalscope"/>
    <glob pattern="*.psrec"/>
    <magic><match type="string" offset="0" value="PSREC\r\n\x1a"/></magic>
  </mime-type>
</mime-info>
