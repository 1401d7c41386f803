<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork">
    <comment>Five-in-a-row game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tictactoe"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" value="Piskvorky " offset="0"/>
    </magic>
  </mime-type>
</mime-info>
