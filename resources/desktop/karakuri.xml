<?xml version="1.0" encoding="UTF-8"?>
<!-- Other languages use .asm, .bas, .fxp and .mx too, so those are known by their contents. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-gmc4-assembly">
    <comment>GMC-4 program</comment>
    <comment xml:lang="ja">GMC-4 プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.gmc"/>
    <glob pattern="*.gmc4"/>
    <magic priority="45">
      <match type="string" offset="0:4000" value="CAL RSTO"/>
      <match type="string" offset="0:4000" value="CAL SETR"/>
      <match type="string" offset="0:4000" value="CAL DSPR"/>
      <match type="string" offset="0:4000" value="CAL TIMR"/>
      <match type="string" offset="0:4000" value="CAL SHTS"/>
      <match type="string" offset="0:4000" value="CAL ENDS"/>
      <match type="string" offset="0:4000" value="CAL SUND"/>
      <match type="string" offset="0:4000" value="target gmc4"/>
      <match type="string" offset="0:4000" value="CAL\tSETR"/>
      <match type="string" offset="0:4000" value="CAL\tTIMR"/>
      <match type="string" offset="0:4000" value="cal setr"/>
      <match type="string" offset="0:4000" value="cal timr"/>
      <match type="string" offset="0:200" value="&lt;ArrayOfString">
        <match type="string" offset="0:4000" value="&lt;string&gt;F&lt;/string&gt;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-pb100-basic">
    <comment>PB-100 BASIC program</comment>
    <comment xml:lang="ja">PB-100 BASIC プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <magic priority="45">
      <match type="string" offset="0:4000" value="#karakuri 1"/>
      <match type="string" offset="0:4000" value="PRINT CSR"/>
      <match type="string" offset="0:4000" value="RAN#"/>
      <match type="string" offset="0:4000" value="RAN #"/>
      <match type="string" offset="0:4000" value="GOTO #"/>
      <match type="string" offset="0:4000" value="GOSUB #"/>
      <match type="string" offset="0:4000" value=" VAC\n"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-m-expression">
    <comment>M-expression LISP program</comment>
    <comment xml:lang="ja">M式 LISP プログラム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.klisp"/>
    <glob pattern="*.mexpr"/>
    <magic priority="45">
      <match type="string" offset="0:4000" value="car["/>
      <match type="string" offset="0:4000" value="cons["/>
      <match type="string" offset="0:4000" value="CAR["/>
      <match type="string" offset="0:4000" value="CONS["/>
      <match type="string" offset="0:4000" value="] → "/>
    </magic>
  </mime-type>
  <mime-type type="text/x-zillions-rules">
    <comment>Zillions of Games rules</comment>
    <comment xml:lang="ja">Zillions of Games ルールファイル</comment>
    <sub-class-of type="text/plain"/>
    <icon name="karakuri"/>
    <glob pattern="*.zrf"/>
  </mime-type>
</mime-info>
