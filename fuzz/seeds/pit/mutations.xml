<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mutations [<!ELEMENT mutations ANY>]><!-- two runs -->
<mutations><mutation detected='true' status='KILLED'><sourceFile>A.java</sourceFile><mutatedClass>a.A</mutatedClass><mutatedMethod>&lt;init&gt;</mutatedMethod><methodDescription>()V</methodDescription><lineNumber>3</lineNumber><mutator>MathMutator</mutator><indexes><index>6</index></indexes><killingTest>é&#0;&#x41;</killingTest><description><![CDATA[d]]></description></mutation></mutations>
<mutations/>
