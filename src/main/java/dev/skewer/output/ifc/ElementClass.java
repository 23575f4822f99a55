package dev.skewer.output.ifc;

import dev.skewer.model.SceneObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class of IFC4 that can stand on its own with any body.
 *
 * @param attributes how many it has after its tag; all are optional
 * @param typeChoices how many attributes of its type must be chosen, all of which allow "not defined"; or {@link #NO_TYPE}
 * @param typeOptions how many optional ones follow those
 */
record ElementClass(String name, int attributes, int typeChoices, int typeOptions) {
    private static final int NO_TYPE = -1;

    private static final Map<String, ElementClass> ALL = Stream.of(
                    each(1, 1, 0, """
                            Actuator AirTerminal AirTerminalBox AirToAirHeatRecovery Alarm AudioVisualAppliance Beam Boiler
                            BuildingElementPart BuildingElementProxy Burner CableCarrierFitting CableCarrierSegment CableFitting
                            CableSegment Chiller Chimney Coil Column CommunicationsAppliance Compressor Condenser Controller
                            CooledBeam CoolingTower Covering CurtainWall Damper DiscreteAccessory DistributionChamberElement
                            DuctFitting DuctSegment DuctSilencer ElectricAppliance ElectricDistributionBoard
                            ElectricFlowStorageDevice ElectricGenerator ElectricMotor ElectricTimeControl Engine EvaporativeCooler
                            Evaporator Fan Fastener Filter FireSuppressionTerminal FlowInstrument FlowMeter Footing
                            GeographicElement HeatExchanger Humidifier Interceptor JunctionBox Lamp LightFixture MedicalDevice
                            Member MotorConnection Outlet PipeFitting PipeSegment Plate ProtectiveDevice
                            ProtectiveDeviceTrippingUnit Pump Railing Ramp RampFlight Roof SanitaryTerminal Sensor ShadingDevice
                            Slab SolarDevice SpaceHeater StackTerminal Stair SwitchingDevice SystemFurnitureElement Tank
                            Transformer TransportElement TubeBundle UnitaryControlElement UnitaryEquipment Valve
                            VibrationIsolator Wall WasteTerminal"""),
                    each(0, NO_TYPE, 0, """
                            DistributionControlElement DistributionFlowElement EnergyConversionDevice FlowController FlowFitting
                            FlowMovingDevice FlowSegment FlowStorageDevice FlowTerminal FlowTreatmentDevice"""),
                    each(0, 0, 0, "CivilElement DistributionElement FurnishingElement"),
                    each(1, 2, 0, "Furniture"),
                    each(2, 1, 0, "ElementAssembly Pile TendonAnchor"),
                    each(3, 1, 2, "MechanicalFastener"),
                    each(5, 1, 0, "StairFlight"),
                    each(5, 2, 2, "Door Window"),
                    each(6, 1, 6, "ReinforcingBar"),
                    each(9, 1, 3, "Tendon"),
                    each(10, 1, 10, "ReinforcingMesh"))
            .flatMap(classes -> classes)
            .collect(Collectors.toMap(one -> one.name.toLowerCase(Locale.ROOT), one -> one));

    static final ElementClass PROXY = known("IfcBuildingElementProxy");
    static final ElementClass ASSEMBLY = known("IfcElementAssembly");
    static final ElementClass DOOR = known("IfcDoor");
    static final ElementClass WINDOW = known("IfcWindow");

    private static Stream<ElementClass> each(int attributes, int typeChoices, int typeOptions, String names) {
        return Pattern.compile("\\s+")
                .splitAsStream(names)
                .map(name -> new ElementClass("Ifc" + name, attributes, typeChoices, typeOptions));
    }

    private static ElementClass known(String name) {
        return named(name).orElseThrow();
    }

    /** A standard or elemented case promises layers or parts that a scene has not kept, so it becomes its plain class. */
    static Optional<ElementClass> named(String name) {
        return Optional.ofNullable(
                ALL.get(name.strip().toLowerCase(Locale.ROOT).replaceFirst("(standard|elemented)case$", "")));
    }

    /** That of an object whose notes name none. */
    static ElementClass of(SceneObject object) {
        if (object.role().opens() && object.form().shape() != null) {
            return DOOR;
        }
        return switch (object.form().kind()) {
            case WALL -> known("IfcWall");
            case SLAB -> known("IfcSlab");
            case ROOF -> known("IfcRoof");
            case STAIR -> known("IfcStair");
            case PRIMITIVE, MODEL, INSTANCE, STOREY, CAMERA, SCANNER, GROUP -> PROXY;
        };
    }

    /** IFC4's rule for transformers misspells their type, so that one with any type is invalid. */
    boolean takesType() {
        return !name.equals("IfcTransformer");
    }

    String typeName() {
        return typeChoices == NO_TYPE ? "IfcTypeProduct" : name + "Type";
    }

    /** The attributes of its type after the tag. */
    List<@Nullable Object> typeAttributes() {
        List<@Nullable Object> all = new ArrayList<>();
        if (typeChoices != NO_TYPE) {
            all.add(null);
            all.addAll(Collections.nCopies(typeChoices, StepWriter.constant("NOTDEFINED")));
            all.addAll(Collections.<@Nullable Object>nCopies(typeOptions, null));
        }
        return all;
    }
}
