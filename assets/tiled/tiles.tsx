<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="64" tileheight="64" tilecount="20" columns="10">
 <image source="hop-and-quack-tiles.png" width="640" height="128" />
 <tile id="0">
  <properties>
   <property name="tile" value="spring" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="tile" value="trampoline" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="tile" value="shoes" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="tile" value="propeller" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="tile" value="rocket" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="tile" value="shield" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="tile" value="ufo" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="tile" value="monster" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="tile" value="black_hole" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="shift" value="left" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="shift" value="right" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="start" value="puzzle" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="lily" value="blue" />
  </properties>
 </tile>
</tileset>
