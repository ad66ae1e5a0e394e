<?xml version="1.0" encoding="UTF-8"?>
<lifecycles>
  <!-- The compilation that check, report and baseline fork. If it fails, no old report may be left. -->
  <lifecycle>
    <id>mutcrap</id>
    <phases>
      <phase>
        <id>validate</id>
        <executions>
          <execution>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </phase>
    </phases>
  </lifecycle>
</lifecycles>
