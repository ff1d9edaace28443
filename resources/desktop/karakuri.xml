<?xml version="1.0" encoding="UTF-8"?>
<!-- Endings that other languages use too have a low weight, so that their owners keep them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-gmc4-assembly">
    <comment>GMC-4 program</comment>
    <comment xml:lang="ja">GMC-4 プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.gmc"/>
    <glob pattern="*.gmc4"/>
    <glob pattern="*.asm" weight="30"/>
    <glob pattern="*.fxp" weight="30"/>
  </mime-type>
  <mime-type type="text/x-pb100-basic">
    <comment>PB-100 BASIC program</comment>
    <comment xml:lang="ja">PB-100 BASIC プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.bas" weight="30"/>
  </mime-type>
  <mime-type type="text/x-m-expression">
    <comment>M-expression LISP program</comment>
    <comment xml:lang="ja">M式 LISP プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.klisp"/>
    <glob pattern="*.mexpr"/>
    <glob pattern="*.mx" weight="30"/>
  </mime-type>
  <mime-type type="text/x-zillions-rules">
    <comment>Zillions of Games rules</comment>
    <comment xml:lang="ja">Zillions of Games ルールファイル</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.zrf"/>
  </mime-type>
</mime-info>
