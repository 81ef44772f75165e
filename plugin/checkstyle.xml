<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Likely mistakes only. Prettier sees to the layout. -->
<module name="Checker">
    <module name="TreeWalker">
        <module name="AvoidStarImport"/>
        <module name="CovariantEquals"/>
        <module name="EmptyCatchBlock"/>
        <module name="EmptyStatement"/>
        <module name="EqualsHashCode"/>
        <module name="FallThrough"/>
        <module name="IllegalImport"/>
        <!-- The agent saves and puts back a million fields, for which reflection is too slow. -->
        <module name="SuppressionXpathSingleFilter">
            <property name="checks" value="IllegalImport"/>
            <property name="files" value="agent.reset.Memory[.]java"/>
        </module>
        <module name="MethodName"><property name="format" value="^[a-z]\w*$"/></module>
        <module name="ModifiedControlVariable"/>
        <module name="RedundantImport"/>
        <module name="SimplifyBooleanExpression"/>
        <module name="SimplifyBooleanReturn"/>
        <module name="StringLiteralEquality"/>
        <module name="TypeName"/>
        <module name="UnusedImports"/>
    </module>
</module>
