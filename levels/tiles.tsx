<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tumbledown" tilewidth="8" tileheight="8" tilecount="120" columns="8">
 <image source="tiles.png" trans="000000" width="64" height="120"/>
 <tile id="96" type="start"/>
 <tile id="97" type="goal"/>
 <tile id="98" type="barrel source"/>
 <tile id="99" type="oil drum"/>
 <tile id="100" type="hammer"/>
 <tile id="101" type="pick-up"/>
 <tile id="102" type="flame"/>
 <tile id="103" type="belt going right"/>
 <tile id="104" type="belt going left"/>
 <tile id="105" type="hopper"/>
 <tile id="106" type="lift going up"/>
 <tile id="107" type="lift going down"/>
 <tile id="108" type="spring source"/>
 <tile id="109" type="rivet"/>
 <tile id="110" type="ground"/>
 <tile id="111" type="rock"/>
 <tile id="112" type="coin"/>
 <tile id="113" type="fuel can"/>
</tileset>
