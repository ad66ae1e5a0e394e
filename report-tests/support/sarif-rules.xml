<?xml version="1.0" encoding="utf-8"?>
<Properties>
  <!-- This rule would request every address in a log, and the tests stay off the network. -->
  <Properties Key="SARIF2006.UrisShouldBeReachable.Options">
    <Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" />
  </Properties>
</Properties>
