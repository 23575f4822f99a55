package dev.skewer.formats;

/** A model that says it is in inches with Z up. Read so, it is 0.254 m wide, 2.54 m high and 0.508 m deep. */
public final class DeclaredModel {
    public static final String COLLADA = """
            <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
             <asset><unit name="inch" meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
             <library_geometries><geometry id="g"><mesh>
              <source id="p"><float_array id="a" count="9">0 0 0 10 0 0 0 20 100</float_array>
               <technique_common><accessor source="#a" count="3" stride="3">
                <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
               </accessor></technique_common></source>
              <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
              <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
             </mesh></geometry></library_geometries>
             <library_visual_scenes><visual_scene id="s">
              <node id="n" name="Sail"><instance_geometry url="#g"/></node>
             </visual_scene></library_visual_scenes>
             <scene><instance_visual_scene url="#s"/></scene>
            </COLLADA>
            """;

    private DeclaredModel() {}
}
