<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cardroom.Cardroom</id>
  <name>Cardroom</name>
  <summary>Fourteen patience games and Five Crowns</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>Cardroom plays Klondike, Spider, FreeCell, Pyramid, TriPeaks, Golf, Yukon, Forty Thieves, Irmingard, Frustration, Shenzhen, Pasyans and Kabufuda, and Five Crowns against the computer.</p>
    <p>It deals games that can be won, gives hints that lead to the win, and shows where a game was lost. Every game is saved after each move.</p>
  </description>
  <launchable type="desktop-id">cardroom.desktop</launchable>
  <provides>
    <binary>cardroom</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
