<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.tictactoe.Tictactoe</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Tic-tac-toe</name>
  <name xml:lang="zh-CN">井字棋</name>
  <summary>Noughts and crosses with a coach</summary>
  <summary xml:lang="zh-CN">带教练的井字棋</summary>
  <description>
    <p>Play noughts and crosses against a friend or five levels of computer. A coach gives hints, says why a game was lost, and lets you retry from the mistake. There are boards up to 20 by 20, five in a row, and four variants.</p>
    <p xml:lang="zh-CN">和朋友或五个级别的电脑下井字棋。教练会给出提示，讲清输棋的原因，并让你从失误处重下。棋盘最大可到 20 × 20，还有五子棋和四种变体。</p>
  </description>
  <launchable type="desktop-id">game.tictactoe.Tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>tictactoe-cli</binary>
    <binary>pbrain-tictactoe</binary>
    <mediatype>application/x-piskvork</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2027-01-07"/>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
