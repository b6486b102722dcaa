<!-- A Franka FR3 with its hand and a wrist camera, at a table. Joint frames, limits, torques and masses are the
     FR3's; the shapes are simple stand-ins for its shell, and inertias follow from them.
     Groups: 0 table, 1 objects' visual geoms, 2 robot, 3 objects' collision geoms.
     Contact bits: 1 objects and table, 2 the wrist and hand against the base and shoulder. -->
<mujoco model="premotor fr3">
  <compiler angle="radian" inertiagrouprange="2 3" inertiafromgeom="auto"/>
  <option timestep="0.002" integrator="implicitfast" cone="elliptic" impratio="10"/>
  <statistic extent="1" center="0.5 0 0.2"/>
  <visual>
    <global offwidth="960" offheight="720"/>
    <quality offsamples="0" shadowsize="0" numslices="20" numstacks="10" numquads="1"/>
    <map znear="0.02" zfar="20"/>
    <headlight ambient="0.56 0.56 0.56" diffuse="0 0 0" specular="0 0 0"/>
  </visual>
  <default>
    <default class="link">
      <geom type="capsule" group="2" contype="1" conaffinity="0" rgba="0.95 0.95 0.95 1"/>
      <joint axis="0 0 1" armature="0.195" damping="0.21" actuatorfrcrange="-87 87"/>
      <default class="shoulder"><geom conaffinity="2"/></default>
      <default class="band"><geom type="cylinder" contype="0" mass="0" rgba="0.2 0.2 0.22 1"/></default>
      <default class="wrist">
        <geom contype="3"/>
        <joint armature="0.074" actuatorfrcrange="-12 12"/>
        <default class="finger">
          <geom type="box" solref="0.004 1" solimp="0.99 0.999 0.001" priority="1" condim="4" friction="1 0.01 0.0001"/>
          <joint type="slide" axis="0 1 0" range="0 0.04" armature="0.1" damping="60" actuatorfrcrange="-70 70"/>
        </default>
      </default>
    </default>
  </default>
  <worldbody>
    <light directional="true" pos="0.9 -0.3 2" dir="0.28 0.18 -0.94" diffuse="0.46 0.46 0.46" specular="0 0 0"/>
    <geom name="table" type="plane" pos="0.4 0 0" size="0.65 0.7 1" rgba="0.83 0.86 0.88 1"/>
    <body name="link0" childclass="link" gravcomp="1">
      <geom class="shoulder" type="cylinder" fromto="0 0 0.002 0 0 0.14" size="0.072"/>
      <geom class="shoulder" type="box" pos="-0.045 0 0.032" size="0.105 0.08 0.03"/>
      <geom class="band" fromto="0 0 0.138 0 0 0.146" size="0.062"/>
      <body name="link1" pos="0 0 0.333" gravcomp="1">
        <joint name="joint1" range="-2.7437 2.7437"/>
        <geom class="shoulder" fromto="0 0 -0.14 0 -0.035 0" size="0.058" mass="2.927"/>
        <body name="link2" quat="1 -1 0 0" gravcomp="1">
          <joint name="joint2" range="-1.7837 1.7837"/>
          <geom class="shoulder" fromto="0 0 0.035 0 -0.15 0" size="0.058" mass="2.936"/>
          <geom class="band" fromto="0 0 -0.097 0 0 0.097" size="0.036"/>
          <body name="link3" pos="0 -0.316 0" quat="1 1 0 0" gravcomp="1">
            <joint name="joint3" range="-2.9007 2.9007"/>
            <geom fromto="0 0 -0.11 0.0825 0.03 0" size="0.055" mass="2.245"/>
            <geom class="band" fromto="0 0 -0.13 0 0 -0.12" size="0.057"/>
            <body name="link4" pos="0.0825 0 0" quat="1 1 0 0" gravcomp="1">
              <joint name="joint4" range="-3.0421 -0.1518"/>
              <geom fromto="0 0 0.03 -0.0825 0.09 0" size="0.055" mass="2.616"/>
              <geom class="band" fromto="0 0 -0.089 0 0 0.089" size="0.034"/>
              <body name="link5" pos="-0.0825 0.384 0" quat="1 -1 0 0" gravcomp="1">
                <joint name="joint5" class="wrist" range="-2.8065 2.8065"/>
                <geom class="wrist" fromto="0 0 -0.24 0 0 -0.19" size="0.053" mass="1.127"/>
                <geom class="wrist" fromto="0 0.02 -0.19 0 0.07 0" size="0.04" mass="1.2"/>
                <geom class="band" fromto="0 0 -0.266 0 0 -0.256" size="0.055"/>
                <body name="link6" quat="1 1 0 0" gravcomp="1">
                  <joint name="joint6" class="wrist" range="0.5445 4.5169"/>
                  <geom class="wrist" fromto="0 0 -0.01 0.088 0.01 0" size="0.047" mass="1.817"/>
                  <body name="link7" pos="0.088 0 0" quat="1 1 0 0" gravcomp="1">
                    <joint name="joint7" class="wrist" range="-3.0159 3.0159"/>
                    <geom class="wrist" type="cylinder" fromto="0 0 0 0 0 0.1" size="0.044" mass="0.627"/>
                    <geom class="band" fromto="0 0 0.048 0 0 0.056" size="0.045"/>
                    <site name="flange" pos="0 0 0.107" group="4"/>
                    <body name="hand" pos="0 0 0.107" euler="0 0 -0.785398163" gravcomp="1">
                      <geom class="wrist" type="box" pos="0 0 0.03" size="0.03 0.102 0.036" mass="0.73"/>
                      <geom class="wrist" type="box" pos="0.043 0 0.016" size="0.013 0.045 0.013" mass="0.07" rgba="0.2 0.2 0.22 1"/>
                      <site name="camera" pos="0.045 0 0.03" euler="0 0 1.570796327" group="4"/>
                      <site name="tool" pos="0 0 0.1034" group="4"/>
                      <!-- A finger is 26 mm thick down to 24 mm above the tool point, and tapers to a 15 mm tip.
                           Its boxes are the root, the core, the sloping back and the tip. -->
                      <body name="left_finger" pos="0 0 0.0584" childclass="finger" gravcomp="1">
                        <joint name="left_finger"/>
                        <geom pos="0 0.014 0.0105" size="0.0105 0.012 0.0105" mass="0.006"/>
                        <geom pos="0 0.0085 0.0305" size="0.01 0.0065 0.0095" mass="0.002"/>
                        <geom pos="0 0.01647 0.02554" euler="0.63275 0 0" size="0.01 0.005 0.0093" mass="0.002"/>
                        <geom pos="0 0.0075 0.045" size="0.0088 0.0075 0.0088" mass="0.005" rgba="0.2 0.2 0.22 1"/>
                      </body>
                      <body name="right_finger" pos="0 0 0.0584" quat="0 0 0 1" childclass="finger" gravcomp="1">
                        <joint name="right_finger"/>
                        <geom pos="0 0.014 0.0105" size="0.0105 0.012 0.0105" mass="0.006"/>
                        <geom pos="0 0.0085 0.0305" size="0.01 0.0065 0.0095" mass="0.002"/>
                        <geom pos="0 0.01647 0.02554" euler="0.63275 0 0" size="0.01 0.005 0.0093" mass="0.002"/>
                        <geom pos="0 0.0075 0.045" size="0.0088 0.0075 0.0088" mass="0.005" rgba="0.2 0.2 0.22 1"/>
                      </body>
                    </body>
                  </body>
                </body>
              </body>
            </body>
          </body>
        </body>
      </body>
    </body>
  </worldbody>
  <tendon>
    <fixed name="fingers"><joint joint="left_finger" coef="0.5"/><joint joint="right_finger" coef="0.5"/></fixed>
  </tendon>
  <equality>
    <joint joint1="left_finger" joint2="right_finger" solref="0.004 1" solimp="0.99 0.999 0.001"/>
  </equality>
  <actuator>
    <!-- kv is a tenth of kp on every joint of the arm: see SERVO_LAG in simulation.py. -->
    <position joint="joint1" kp="4500" kv="450"/>
    <position joint="joint2" kp="4500" kv="450"/>
    <position joint="joint3" kp="3500" kv="350"/>
    <position joint="joint4" kp="3500" kv="350"/>
    <position joint="joint5" kp="2000" kv="200"/>
    <position joint="joint6" kp="2000" kv="200"/>
    <position joint="joint7" kp="2000" kv="200"/>
    <position tendon="fingers" kp="5000" kv="200" forcerange="-70 70"/>
  </actuator>
</mujoco>
