<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.endplate.Endplate</id>
  <name>Endplate</name>
  <summary>Show each vertebra of a CT scan in its standard planes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0 AND CC-BY-SA-4.0</project_license>
  <description>
    <p>
      Endplate opens a CT or cone-beam CT of the spine, finds every vertebra and pedicle screw, and turns three
      views to the one that you choose. Results can be corrected, measured and exported.
    </p>
    <p>It is research software, not a certified medical device.</p>
  </description>
  <launchable type="desktop-id">org.endplate.Endplate.desktop</launchable>
  <provides>
    <binary>endplate</binary>
    <binary>endplate-cli</binary>
    <mediatype>application/dicom</mediatype>
    <mediatype>application/x-endplate-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
