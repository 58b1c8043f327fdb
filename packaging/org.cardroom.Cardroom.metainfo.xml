<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cardroom.Cardroom</id>
  <name>Cardroom</name>
  <summary>24 patience games and Five Crowns</summary>
  <summary xml:lang="de">24 Patiencen und Five Crowns</summary>
  <summary xml:lang="es">24 solitarios y Five Crowns</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer id="org.cardroom">
    <name>The Cardroom developers</name>
  </developer>
  <description>
    <p>Cardroom is a card room for people who play every day. It has Klondike, Spider, FreeCell, Pyramid, TriPeaks, Golf, Yukon, Forty Thieves, Irmingard, Frustration, Shenzhen, Pasyans, Kabufuda and Five Crowns Solitaire, and Five Crowns for two to seven people or computers.</p>
    <ul>
      <li>Deals that can be won, and a Daily Deal for each patience, with a calendar</li>
      <li>Hints that do not peek at hidden cards and say why</li>
      <li>A review that shows where a game was lost</li>
      <li>Tables shared with people on other machines</li>
      <li>Play by pointer, keyboard or screen reader, in English, German or Spanish</li>
      <li>Every game is saved after each move</li>
    </ul>
  </description>
  <launchable type="desktop-id">cardroom.desktop</launchable>
  <provides>
    <binary>cardroom</binary>
    <mediatype>x-scheme-handler/cardroom</mediatype>
  </provides>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
  </languages>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-29"/>
  </releases>
</component>
