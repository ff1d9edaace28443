<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::Message</name>
    <message>
        <source>Label at address %1</source>
        <translation>アドレス %1 のラベル</translation>
    </message>
    <message>
        <source>Constant with the value %1</source>
        <translation>値 %1 の定数</translation>
    </message>
    <message>
        <source>Nothing in this file says whether %1 is decimal or hexadecimal. It is read as hexadecimal; for decimal, choose the dialect Classic</source>
        <translation>%1 が10進数か16進数か、このファイルからは判断できません。16進数として読みます。10進数にするには方言「クラシック」を選んでください</translation>
    </message>
    <message>
        <source>Nothing in this file says whether %1 is decimal or hexadecimal. It is read as decimal; for hexadecimal, write 0x%1</source>
        <translation>%1 が10進数か16進数か、このファイルからは判断できません。10進数として読みます。16進数にするには 0x%1 と書いてください</translation>
    </message>
    <message>
        <source>Keep this reading, and write such numbers with 0x</source>
        <translation>この解釈のまま、該当する数を 0x 付きで書く</translation>
    </message>
    <message>
        <source>The same goes for this number</source>
        <translation>この数も同様です</translation>
    </message>
    <message>
        <source>A name is needed here</source>
        <translation>ここには名前が必要です</translation>
    </message>
    <message>
        <source>This target is not the GMC-4</source>
        <translation>このターゲットは GMC-4 ではありません</translation>
    </message>
    <message>
        <source>The target must come before the first instruction</source>
        <translation>target は最初の命令より前に書いてください</translation>
    </message>
    <message>
        <source>This address is outside memory</source>
        <translation>このアドレスはメモリの範囲外です</translation>
    </message>
    <message>
        <source>%1 has not been named by define</source>
        <translation>%1 は define で定義されていません</translation>
    </message>
    <message>
        <source>This needs a name before it</source>
        <translation>この前に名前が必要です</translation>
    </message>
    <message>
        <source>This stores a byte above 15, but a cell holds one nibble</source>
        <translation>15 を超えるバイトを格納しようとしていますが、1 セルに入るのは 1 ニブルです</translation>
    </message>
    <message>
        <source>The order is either little or big</source>
        <translation>バイト順は little か big のどちらかです</translation>
    </message>
    <message>
        <source>There can be only one passlimit</source>
        <translation>passlimit は 1 回しか書けません</translation>
    </message>
    <message>
        <source>This must be at least 1</source>
        <translation>1 以上の値が必要です</translation>
    </message>
    <message>
        <source>The remainder must be from 0 to %1</source>
        <translation>余りは 0 から %1 の範囲で指定してください</translation>
    </message>
    <message>
        <source>This would go backwards from address %1</source>
        <translation>アドレス %1 より前に戻ってしまいます</translation>
    </message>
    <message>
        <source>This goes far past the end of memory</source>
        <translation>メモリの終わりを大きく超えています</translation>
    </message>
    <message>
        <source>%1 does not belong here</source>
        <translation>ここに %1 は書けません</translation>
    </message>
    <message>
        <source>A %1 is missing here</source>
        <translation>ここに %1 が足りません</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep</source>
        <translation>式の入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>This divides by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>The result is too large: values may have 62 bits</source>
        <translation>結果が大きすぎます。値は 62 ビットまでです</translation>
    </message>
    <message>
        <source>A value is missing after this</source>
        <translation>この後に値が必要です</translation>
    </message>
    <message>
        <source>There is no such cell</source>
        <translation>そのようなセルはありません</translation>
    </message>
    <message>
        <source>This quotation is not closed, or has an unknown escape</source>
        <translation>引用符が閉じていないか、不明なエスケープがあります</translation>
    </message>
    <message>
        <source>A number is needed here, and this is text</source>
        <translation>ここには数が必要ですが、これは文字列です</translation>
    </message>
    <message>
        <source>A tune is made of a to g, r, &lt; and &gt;, and of l, o and t with a number</source>
        <translation>曲に書けるのは a～g、r、&lt;、&gt; と、数を付けた l、o、t です</translation>
    </message>
    <message>
        <source>A note lasts 1 to 16 whole sixteenths, so this one is given %1</source>
        <translation>音の長さは 16 分音符の 1～16 個分なので、この音は %1 個分にします</translation>
    </message>
    <message>
        <source>This becomes a rest: the kit has only the white keys from o3 a to o5 g</source>
        <translation>この音は休符になります。出せるのは o3 a から o5 g までの白鍵だけです</translation>
    </message>
    <message>
        <source>After defaulthex this is %1, but MikeAssembler itself would make it %2</source>
        <translation>defaulthex の後なのでこの値は %1 ですが、本家の MikeAssembler では %2 になります</translation>
    </message>
    <message>
        <source>An address or a count cannot depend on a label further down</source>
        <translation>アドレスや個数に、後ろのラベルは使えません</translation>
    </message>
    <message>
        <source>The value of %1 cannot be worked out</source>
        <translation>%1 の値を求められません</translation>
    </message>
    <message>
        <source>%1 is used before it is defined</source>
        <translation>%1 が定義より前で使われています</translation>
    </message>
    <message>
        <source>It is defined here</source>
        <translation>ここで定義されています</translation>
    </message>
    <message>
        <source>%1 is neither a name nor a number in this dialect</source>
        <translation>%1 は、この方言では名前でも数でもありません</translation>
    </message>
    <message>
        <source>%1 is not a number, or is too large</source>
        <translation>%1 は数ではないか、大きすぎます</translation>
    </message>
    <message>
        <source>There is no label or constant %1</source>
        <translation>%1 というラベルや定数はありません</translation>
    </message>
    <message>
        <source>%1 does not fit in a nibble, so only its low digit, %2, is kept</source>
        <translation>%1 は 1 ニブルに収まらないため、下位の桁 %2 だけを使います</translation>
    </message>
    <message>
        <source>This comes to %1, but a nibble holds -8 to 15</source>
        <translation>値は %1 になりますが、1 ニブルに入るのは -8～15 です</translation>
    </message>
    <message>
        <source>This comes to %1, but a jump reaches 0 to 255</source>
        <translation>値は %1 になりますが、ジャンプ先は 0～255 です</translation>
    </message>
    <message>
        <source>MikeAssembler has no CAL INPT. Write datan 0xE, 3 for it</source>
        <translation>MikeAssembler に CAL INPT はありません。datan 0xE, 3 と書いてください</translation>
    </message>
    <message>
        <source>CAL takes the name of a service, such as SHTS</source>
        <translation>CAL には SHTS などのサービス名を指定します</translation>
    </message>
    <message>
        <source>The listing skips from address %1 to %2. Is a line missing?</source>
        <translation>リストのアドレスが %1 から %2 に飛んでいます。行が抜けていませんか？</translation>
    </message>
    <message>
        <source>These digits have neither an address nor an instruction</source>
        <translation>この数字にはアドレスも命令もありません</translation>
    </message>
    <message>
        <source>The listing prints %1 here, but the line assembles to %2</source>
        <translation>リストのコードは %1 ですが、この行をアセンブルすると %2 になります</translation>
    </message>
    <message>
        <source>An operand is missing beside this comma</source>
        <translation>このコンマの隣にオペランドがありません</translation>
    </message>
    <message>
        <source>An operand is missing. The form is: %1</source>
        <translation>オペランドが足りません。書式: %1</translation>
    </message>
    <message>
        <source>%1 takes no operand</source>
        <translation>%1 にオペランドはありません</translation>
    </message>
    <message>
        <source>There are too many operands. The form is: %1</source>
        <translation>オペランドが多すぎます。書式: %1</translation>
    </message>
    <message>
        <source>%1 is a number in this dialect, so it cannot be a name</source>
        <translation>%1 はこの方言では数なので、名前には使えません</translation>
    </message>
    <message>
        <source>%1 is already defined</source>
        <translation>%1 はすでに定義されています</translation>
    </message>
    <message>
        <source>There is no instruction %1</source>
        <translation>%1 という命令はありません</translation>
    </message>
    <message>
        <source>%1 is a service, not an instruction</source>
        <translation>%1 は命令ではなく CAL のサービスです</translation>
    </message>
    <message>
        <source>A line can have only one label</source>
        <translation>1 行に書けるラベルは 1 つだけです</translation>
    </message>
    <message>
        <source>%1 belongs to the dialect %2, but this file is read as %3</source>
        <translation>%1 は方言「%2」のものですが、このファイルは「%3」として読んでいます</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Hand listing</source>
        <translation>ハンドアセンブル</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>カラム形式</translation>
    </message>
    <message>
        <source>Dump</source>
        <translation>ダンプ</translation>
    </message>
    <message>
        <source>If a hex key is down now, A becomes that key and the flag 0. If not, A is kept and the flag is 1. It never waits.</source>
        <translation>数字キーが押されていれば、その値を A に入れてフラグを 0 にします。押されていなければ A はそのままで、フラグは 1 です。入力は待ちません。</translation>
    </message>
    <message>
        <source>Shows A on the digit. The flag becomes 1.</source>
        <translation>A を数字LEDに表示します。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Swaps A with B, and Y with Z. The flag becomes 1.</source>
        <translation>A と B、Y と Z を入れ替えます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Swaps A with Y. The flag becomes 1.</source>
        <translation>A と Y を入れ替えます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Stores A in the data cell 50+Y. The flag becomes 1.</source>
        <translation>A をデータメモリ 50+Y に書き込みます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Loads A from the data cell 50+Y. The flag becomes 1.</source>
        <translation>データメモリ 50+Y を A に読み込みます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Adds the data cell 50+Y to A. The flag is 1 on a carry, and otherwise 0.</source>
        <translation>データメモリ 50+Y を A に足します。フラグは桁上がりがあれば 1、なければ 0 です。</translation>
    </message>
    <message>
        <source>A becomes the data cell 50+Y minus A. The flag is 1 on a borrow, and otherwise 0.</source>
        <translation>データメモリ 50+Y から A を引いた値を A に入れます。フラグは桁借りがあれば 1、なければ 0 です。</translation>
    </message>
    <message>
        <source>Loads A with n. The flag becomes 1.</source>
        <translation>A に n を入れます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Adds n to A. The flag is 1 on a carry, and otherwise 0.</source>
        <translation>A に n を足します。フラグは桁上がりがあれば 1、なければ 0 です。</translation>
    </message>
    <message>
        <source>Loads Y with n. The flag becomes 1.</source>
        <translation>Y に n を入れます。フラグは 1 になります。</translation>
    </message>
    <message>
        <source>Adds n to Y. The flag is 1 on a carry, and otherwise 0.</source>
        <translation>Y に n を足します。フラグは桁上がりがあれば 1、なければ 0 です。</translation>
    </message>
    <message>
        <source>Compares A with n. The flag is 0 if they are equal, and 1 if they differ.</source>
        <translation>A と n を比べます。フラグは等しければ 0、異なれば 1 です。</translation>
    </message>
    <message>
        <source>Compares Y with n. The flag is 0 if they are equal, and 1 if they differ.</source>
        <translation>Y と n を比べます。フラグは等しければ 0、異なれば 1 です。</translation>
    </message>
    <message>
        <source>Runs the service if the flag is 1, and skips it if the flag is 0. The flag then becomes 1, except after SIFT.</source>
        <translation>フラグが 1 ならサービスを実行し、0 なら飛ばします。その後、SIFT 以外ではフラグが 1 になります。</translation>
    </message>
    <message>
        <source>Jumps if the flag is 1, and goes on if it is 0. The flag becomes 1 either way, so the second of two JUMPs is always taken.</source>
        <translation>フラグが 1 ならジャンプし、0 なら次へ進みます。どちらの場合もフラグは 1 になるので、JUMP を 2 つ並べると 2 つ目は必ずジャンプします。</translation>
    </message>
    <message>
        <source>Blanks the digit.</source>
        <translation>数字LEDを消します。</translation>
    </message>
    <message>
        <source>Lights LED number Y, from 0 at the right to 6.</source>
        <translation>Y 番の2進LEDを点灯します。右端が 0、左端が 6 です。</translation>
    </message>
    <message>
        <source>Puts out LED number Y, from 0 at the right to 6.</source>
        <translation>Y 番の2進LEDを消灯します。右端が 0、左端が 6 です。</translation>
    </message>
    <message>
        <source>The external input of the FX-Micom R-165. On a GMC-4 it does nothing.</source>
        <translation>FXマイコン R-165 の外部入力です。GMC-4 では何もしません。</translation>
    </message>
    <message>
        <source>Inverts every bit of A.</source>
        <translation>A の全ビットを反転します。</translation>
    </message>
    <message>
        <source>Swaps A, B, Y and Z with A&apos;, B&apos;, Y&apos; and Z&apos;.</source>
        <translation>A、B、Y、Z を A&apos;、B&apos;、Y&apos;、Z&apos; と入れ替えます。</translation>
    </message>
    <message>
        <source>Shifts A right by one bit. The flag is 1 if A was even, and 0 if it was odd.</source>
        <translation>A を右に 1 ビットずらします。フラグは元の A が偶数なら 1、奇数なら 0 です。</translation>
    </message>
    <message>
        <source>Plays the end sound.</source>
        <translation>エンド音を鳴らします。</translation>
    </message>
    <message>
        <source>Plays the error sound.</source>
        <translation>エラー音を鳴らします。</translation>
    </message>
    <message>
        <source>Plays a short beep.</source>
        <translation>短い音を鳴らします。</translation>
    </message>
    <message>
        <source>Plays a long beep.</source>
        <translation>長い音を鳴らします。</translation>
    </message>
    <message>
        <source>Plays note A: 1 to E are the white keys from a low A up to G, and 3 is C.</source>
        <translation>A の値の音を鳴らします。1～E は低いラからソまでの白鍵で、3 がドです。</translation>
    </message>
    <message>
        <source>Waits for A+1 tenths of a second.</source>
        <translation>(A+1)×0.1 秒待ちます。</translation>
    </message>
    <message>
        <source>Shows the data cell 5E on LEDs 3 to 0, and 5F on LEDs 6 to 4.</source>
        <translation>データメモリ 5E を2進LEDの 3～0 に、5F を 6～4 に表示します。</translation>
    </message>
    <message>
        <source>Subtracts A from the decimal digit in the data cell 50+Y. A borrow puts 1 in the cell below. Y then drops by 1.</source>
        <translation>データメモリ 50+Y の10進の桁から A を引きます。桁借りがあれば 1 つ前のセルに 1 を入れます。その後 Y が 1 減ります。</translation>
    </message>
    <message>
        <source>Adds A to the decimal digit in the data cell 50+Y, carrying into the cells below. Y then drops by 1.</source>
        <translation>データメモリ 50+Y の10進の桁に A を足し、前のセルへ桁上げします。その後 Y が 1 減ります。</translation>
    </message>
    <message>
        <source>Stores each value as bytes, one to a cell. No byte may be above 15.</source>
        <translation>各値をバイトに分け、1 セルに 1 バイトずつ格納します。15 を超えるバイトは使えません。</translation>
    </message>
    <message>
        <source>Stores each value in one cell.</source>
        <translation>各値を 1 セルずつ格納します。</translation>
    </message>
    <message>
        <source>Skips that many cells.</source>
        <translation>指定した数のセルを飛ばします。</translation>
    </message>
    <message>
        <source>Goes on assembling at this address.</source>
        <translation>このアドレスからアセンブルを続けます。</translation>
    </message>
    <message>
        <source>Has no effect on a GMC-4 program.</source>
        <translation>GMC-4 のプログラムには影響しません。</translation>
    </message>
    <message>
        <source>Marks the file as MikeAssembler source.</source>
        <translation>MikeAssembler のソースであることを示します。</translation>
    </message>
    <message>
        <source>Says where the cells after each later org go, in terms of its address.</source>
        <translation>以降の org の出力先を、そのアドレスの式で指定します。</translation>
    </message>
    <message>
        <source>Names a constant for the lines that follow.</source>
        <translation>以降の行で使える定数を定義します。</translation>
    </message>
    <message>
        <source>Changes a constant that define has named.</source>
        <translation>define で定義した定数を変更します。</translation>
    </message>
    <message>
        <source>Gives this value to the label before it.</source>
        <translation>直前のラベルにこの値を与えます。</translation>
    </message>
    <message>
        <source>Sets the order of the bytes of dataw, datal and dataq.</source>
        <translation>dataw、datal、dataq のバイト順を指定します。</translation>
    </message>
    <message>
        <source>Stores the value that many times.</source>
        <translation>値を指定した回数だけ格納します。</translation>
    </message>
    <message>
        <source>Stores the value in every cell before the address.</source>
        <translation>指定したアドレスの手前まで値で埋めます。</translation>
    </message>
    <message>
        <source>Skips cells until the address leaves this remainder, by default 0.</source>
        <translation>アドレスの余りが指定の値（省略時は 0）になるまでセルを飛ばします。</translation>
    </message>
    <message>
        <source>Stores the value until the address leaves this remainder, by default 0.</source>
        <translation>アドレスの余りが指定の値（省略時は 0）になるまで値で埋めます。</translation>
    </message>
    <message>
        <source>From here on, the numbers in instructions are hexadecimal.</source>
        <translation>これ以降、命令中の数を16進数として読みます。</translation>
    </message>
    <message>
        <source>Stores a tune for the music mode: notes a to g and the rest r, with l for length, o, &lt; and &gt; for the octave, and t for the tempo.</source>
        <translation>自動演奏用の曲を格納します。a～g が音符、r が休符、l が長さ、o と &lt; と &gt; がオクターブ、t がテンポです。</translation>
    </message>
    <message>
        <source>Ends the source. What follows is not read.</source>
        <translation>ソースの終わりです。これより後は読みません。</translation>
    </message>
    <message>
        <source>Begins a program in the Column dialect.</source>
        <translation>カラム形式のプログラムの始まりです。</translation>
    </message>
    <message>
        <source>Stores JUMP FF, which starts the program over.</source>
        <translation>JUMP FF を格納します。プログラムは先頭に戻ります。</translation>
    </message>
    <message>
        <source>Stores each value in the next data cell, from 50.</source>
        <translation>各値を、アドレス 50 からのデータメモリに順に格納します。</translation>
    </message>
    <message>
        <source>Address %1 is already in use</source>
        <translation>アドレス %1 はすでに使われています</translation>
    </message>
    <message>
        <source>It is filled here</source>
        <translation>ここで使われています</translation>
    </message>
    <message>
        <source>This does not fit: memory holds 96 nibbles, at addresses 00 to 5F</source>
        <translation>メモリに収まりません。使えるのはアドレス 00～5F の 96 ニブルです</translation>
    </message>
    <message>
        <source>This line is not part of a program. A title or a remark needs a ; before it</source>
        <translation>この行はプログラムではありません。題名や説明の前には ; を付けてください</translation>
    </message>
    <message>
        <source>Make the line a comment</source>
        <translation>この行をコメントにする</translation>
    </message>
    <message>
        <source>%1 nibbles. To play them, press RESET, A, RUN.</source>
        <translation>%1 ニブル。演奏するには RESET、A、RUN の順に押します。</translation>
    </message>
    <message>
        <source>%1 nibbles. To run them, press RESET, 1, RUN.</source>
        <translation>%1 ニブル。実行するには RESET、1、RUN の順に押します。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル一覧</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>LEDs</source>
        <translation>2進LED</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>This is not one nibble, so it cannot be a cell of the GMC-4</source>
        <translation>1 ニブルの値ではないため、GMC-4 のセルには入りません</translation>
    </message>
    <message>
        <source>%1 is not made of hex digits</source>
        <translation>%1 は16進数ではありません</translation>
    </message>
    <message>
        <source>This line has an address but no nibble</source>
        <translation>この行にはアドレスだけがあり、ニブルがありません</translation>
    </message>
    <message>
        <source>The LEDs on this line show address %1</source>
        <translation>この行の2進LEDはアドレス %1 を示しています</translation>
    </message>
    <message>
        <source>The code of %1 is %2</source>
        <translation>%1 の命令コードは %2 です</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Key-in sheet for %1</source>
        <translation>%1 の入力シート</translation>
    </message>
    <message>
        <source>The file is cut short: its end is missing</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>This record is not as long as it says</source>
        <translation>このレコードの長さが記載と合いません</translation>
    </message>
    <message>
        <source>This record&apos;s checksum is wrong</source>
        <translation>このレコードのチェックサムが違います</translation>
    </message>
    <message>
        <source>GMC-4 assembly</source>
        <translation>GMC-4 アセンブリ</translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation>%1 命令</translation>
    </message>
    <message>
        <source>Key-in sheet</source>
        <translation>入力シート</translation>
    </message>
    <message>
        <source>Hex digits</source>
        <translation>16進数の列</translation>
    </message>
    <message>
        <source>Dump table</source>
        <translation>ダンプ表</translation>
    </message>
    <message>
        <source>FX-Micom simulator file</source>
        <translation>FXマイコン シミュレーターのファイル</translation>
    </message>
    <message>
        <source>Disassembly</source>
        <translation>逆アセンブル</translation>
    </message>
    <message>
        <source>%1/%2 nibbles</source>
        <translation>%1/%2 ニブル</translation>
    </message>
    <message>
        <source>decimal %1, signed %2, binary %3</source>
        <translation>10進 %1、符号付き %2、2進 %3</translation>
    </message>
    <message>
        <source>The expression is empty</source>
        <translation>式が空です</translation>
    </message>
    <message>
        <source>There is no register or label %1</source>
        <translation>%1 というレジスタやラベルはありません</translation>
    </message>
    <message>
        <source>The data area takes 16 hex digits</source>
        <translation>データメモリには16進数を 16 桁指定します</translation>
    </message>
    <message>
        <source>JUMP and CAL act</source>
        <translation>JUMP と CAL を実行する</translation>
    </message>
    <message>
        <source>JUMP and CAL are skipped</source>
        <translation>JUMP と CAL を飛ばす</translation>
    </message>
    <message>
        <source>cells 50 to 5F</source>
        <translation>セル 50～5F</translation>
    </message>
    <message>
        <source>LED 6 first</source>
        <translation>LED 6 から順</translation>
    </message>
    <message>
        <source>%1 cannot be set to %2</source>
        <translation>%1 を %2 にはできません</translation>
    </message>
    <message>
        <source>RUN needs a mode before it. To run a program, press RESET, 1, RUN</source>
        <translation>RUN の前にモードの数字が必要です。プログラムを実行するには RESET、1、RUN の順に押してください</translation>
    </message>
    <message>
        <source>A program is running. Press RESET first</source>
        <translation>プログラムを実行中です。先に RESET を押してください</translation>
    </message>
    <message>
        <source>The keypad has no key %1</source>
        <translation>%1 というキーはありません</translation>
    </message>
    <message>
        <source>The program is %1 nibbles long and runs into the data cells from 50, where AM can overwrite it</source>
        <translation>プログラムが %1 ニブルあり、アドレス 50 からのデータメモリにはみ出しています。AM で書き換わるおそれがあります</translation>
    </message>
    <message>
        <source>A run starts at address 00, but the program starts at %1</source>
        <translation>実行はアドレス 00 から始まりますが、プログラムは %1 から始まっています</translation>
    </message>
    <message>
        <source>This %1 never acts: its flag is always 0</source>
        <translation>この %1 は実行されません。フラグが常に 0 です</translation>
    </message>
    <message>
        <source>Cell %1 can be read here before it is written. Unless you key a value into it, it holds F or what was left there</source>
        <translation>セル %1 を書き込む前にここで読むことがあります。キーで値を入れておかないと、F か以前の値が残っています</translation>
    </message>
    <message>
        <source>This code is in the data cells from 50, where AM can overwrite it</source>
        <translation>このコードはアドレス 50 からのデータメモリにあり、AM で書き換わるおそれがあります</translation>
    </message>
    <message>
        <source>This %1 does not see the flag of %2, because %3 has set it since</source>
        <translation>この %1 には %2 のフラグが届きません。途中の %3 がフラグを書き換えます</translation>
    </message>
    <message>
        <source>The test is here</source>
        <translation>判定はここです</translation>
    </message>
    <message>
        <source>Address %1 is past the end of memory, so this starts the program over</source>
        <translation>アドレス %1 はメモリの範囲外なので、プログラムは先頭に戻ります</translation>
    </message>
    <message>
        <source>Address %1 is in the middle of %2, which starts at %3</source>
        <translation>アドレス %1 は、%3 から始まる %2 の途中です</translation>
    </message>
    <message>
        <source>There is no code at address %1, so this runs off the end</source>
        <translation>アドレス %1 にコードがないため、プログラムの外に出てしまいます</translation>
    </message>
    <message>
        <source>Address %1 holds data, which this runs as code</source>
        <translation>アドレス %1 はデータですが、コードとして実行されます</translation>
    </message>
    <message>
        <source>The program can run off the end after this. To stop, jump to the same address for ever</source>
        <translation>この後、プログラムの終わりを越えて進むことがあります。止めるには同じアドレスへジャンプし続けてください</translation>
    </message>
    <message>
        <source>The program can run on from here into the data at %1</source>
        <translation>ここから %1 のデータへ実行が進むことがあります</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Before you press a line&apos;s keys, the LEDs should show its pattern. ● is lit.</source>
        <translation>キーを押す前に、2進LEDがその行のとおりか確かめてください。● が点灯です。</translation>
    </message>
    <message>
        <source>A label needs a colon here</source>
        <translation>ここのラベルにはコロンが必要です</translation>
    </message>
    <message>
        <source>The file is not valid %1 from here on</source>
        <translation>ファイルは、ここから先が正しい %1 になっていません</translation>
    </message>
    <message>
        <source>&amp;Kit</source>
        <translation>キット(&amp;K)</translation>
    </message>
    <message>
        <source>Gakken&apos;s 4-bit kit: seven LEDs, one digit and 80 nibbles of program.</source>
        <translation>学研の 4 ビットマイコン。7 個の LED と数字 1 桁、プログラムは 80 ニブル。</translation>
    </message>
    <message>
        <source>Rock, Paper, Scissors</source>
        <translation>じゃんけん</translation>
    </message>
    <message>
        <source>Press 0, 1 or 2 against a kit that plays fair.</source>
        <translation>0、1、2 のキーで、後出ししない相手と勝負。</translation>
    </message>
    <message>
        <source>Quick Draw</source>
        <translation>早撃ち</translation>
    </message>
    <message>
        <source>Tap a key, wait for the light, and press again.</source>
        <translation>キーを押して待ち、光ったらもう一度押す。</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>サイコロ</translation>
    </message>
    <message>
        <source>Hold a key to shake, and let go to throw.</source>
        <translation>キーを押している間振り、離すと目が出る。</translation>
    </message>
    <message>
        <source>Clockwork Waltz</source>
        <translation>ぜんまいワルツ</translation>
    </message>
    <message>
        <source>A tune for the kit&apos;s music mode.</source>
        <translation>自動演奏モード用の曲。</translation>
    </message>
    <message>
        <source>After each example stands what the Variables panel then shows, or the sound that is played. Data is stored from cell 50, and only its start is given.</source>
        <translation>各例の後ろに、実行後の「変数」パネルの内容か、鳴る音を示します。データはセル 50 から格納され、その先頭だけを示します。</translation>
    </message>
    <message>
        <source>%1 is already in use</source>
        <translation>%1 はすでに使われています</translation>
    </message>
    <message>
        <source>%1 cannot be a name here</source>
        <translation>ここでは %1 を名前にできません</translation>
    </message>
    <message>
        <source>This column counts from 1, but addresses start at 00. Remove it, or put a colon after each address</source>
        <translation>この列は 1 から数えていますが、アドレスは 00 から始まります。列を削除するか、各アドレスの後にコロンを付けてください</translation>
    </message>
    <message>
        <source>The kit has no key %1</source>
        <translation>キットに %1 というキーはありません</translation>
    </message>
    <message>
        <source>A SET follows the two digits of an address</source>
        <translation>A SET の前には 2 桁のアドレスが必要です</translation>
    </message>
    <message>
        <source>The kit stores a digit only if INCR follows it</source>
        <translation>数字は、続けて INCR を押さないと書き込まれません</translation>
    </message>
    <message>
        <source>This line gives two different nibbles</source>
        <translation>この行には異なるニブルが 2 つ書かれています</translation>
    </message>
    <message>
        <source>Dump for gmc4sim</source>
        <translation>gmc4sim 用のダンプ</translation>
    </message>
    <message>
        <source>Nibbles</source>
        <translation>ニブル</translation>
    </message>
    <message>
        <source>Mode 8 does nothing. Modes 1, 2, 5 and 6 run a program, and 9 to F are the built-in programs</source>
        <translation>モード 8 は何もしません。1、2、5、6 はプログラムの実行、9～F は内蔵プログラムです</translation>
    </message>
    <message>
        <source>RUN starts it again</source>
        <translation>RUN でもう一度</translation>
    </message>
    <message>
        <source>Monitor at address %1</source>
        <translation>モニター: アドレス %1</translation>
    </message>
    <message>
        <source>At %1. INCR steps</source>
        <translation>アドレス %1。INCR で 1 命令</translation>
    </message>
    <message>
        <source>Organ: play keys 1 to E</source>
        <translation>オルガン: 1～E で演奏</translation>
    </message>
    <message>
        <source>Key the tune back. It starts on 3</source>
        <translation>3 から始まる曲をまねて入力</translation>
    </message>
    <message>
        <source>Hit the mole with 0 to 6</source>
        <translation>0～6 でモグラをたたく</translation>
    </message>
    <message>
        <source>Choose a speed: 0, 4, 8 or C</source>
        <translation>速さを選択: 0、4、8、C</translation>
    </message>
    <message>
        <source>Tennis: 0 is left and 3 is right</source>
        <translation>テニス: 左は 0、右は 3</translation>
    </message>
    <message>
        <source>Counting down</source>
        <translation>カウントダウン中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>演奏中</translation>
    </message>
    <message>
        <source>Loaded. Press RUN</source>
        <translation>準備完了。RUN で開始</translation>
    </message>
    <message>
        <source>Paused at address %1</source>
        <translation>アドレス %1 で一時停止中</translation>
    </message>
    <message>
        <source>This column is read as code, but may be addresses. For addresses, put a colon after each. For code, remove the space after each</source>
        <translation>この列はコードとして読みますが、アドレスかもしれません。アドレスなら後ろにコロンを付け、コードなら後ろの空白を詰めてください</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>命令数</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::DisassemblyView</name>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>This differs from what was assembled</source>
        <translation>アセンブルした内容から変わっています</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::KeyInGuide</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>At</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>LEDs</source>
        <translation>2進LED</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%1 was not the next key, so this line starts again.</source>
        <translation>次のキーは %1 ではないので、この行をやり直します。</translation>
    </message>
    <message>
        <source>Start wipes the panel&apos;s kit and leads you through entering the program, key by key. Follow along on a real kit, or press the keys on the panel.</source>
        <translation>「開始」を押すと、パネルのメモリを消去し、プログラムの入力を 1 キーずつ案内します。実機で同じように入力するか、パネルのキーを押してください。</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%1 / %2 行目</translation>
    </message>
    <message>
        <source>The LEDs show address %1:</source>
        <translation>2進LEDはアドレス %1 を示します:</translation>
    </message>
    <message>
        <source>Press:</source>
        <translation>押すキー:</translation>
    </message>
    <message>
        <source>Key-in sheet</source>
        <translation>入力シート</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::KitBoard</name>
    <message>
        <source>GMC-4 panel</source>
        <translation>GMC-4 のパネル</translation>
    </message>
    <message>
        <source>Hold the button or the key %1. A right click latches it down.</source>
        <translation>マウスのボタンかキーボードの %1 で押します。右クリックで押したままにできます。</translation>
    </message>
    <message>
        <source>A right click asks what last set this.</source>
        <translation>右クリックで、書き込んだ時点へ戻れます。</translation>
    </message>
    <message>
        <source>Stores the digit and goes to the next address (Space)</source>
        <translation>数字を書き込んで次のアドレスへ進みます（Space）</translation>
    </message>
    <message>
        <source>Goes to the address of the last two digits (S)</source>
        <translation>直前の 2 桁のアドレスへ移動します（S）</translation>
    </message>
    <message>
        <source>Stops the program and goes to address 00 (Backspace)</source>
        <translation>プログラムを止めてアドレス 00 に戻ります（Backspace）</translation>
    </message>
    <message>
        <source>Fills all memory with F</source>
        <translation>メモリ全体を F で埋めます</translation>
    </message>
    <message>
        <source>Starts the mode of the last digit: 1 runs, 5 steps, and 9 to F are the built-in programs (R)</source>
        <translation>直前の数字のモードを開始します。1 は実行、5 はステップ実行、9～F は内蔵プログラムです（R）</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::KitWorkbench</name>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Disassembly</source>
        <translation>逆アセンブル</translation>
    </message>
    <message>
        <source>Key In</source>
        <translation>キー入力</translation>
    </message>
    <message>
        <source>Key-in &amp;Sheet…</source>
        <translation>入力シート(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Key In Step by Step</source>
        <translation>手順に沿って入力(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Disassemble the Kit&apos;s Memory</source>
        <translation>キットのメモリを逆アセンブル(&amp;D)</translation>
    </message>
    <message>
        <source>Play the &amp;Organ</source>
        <translation>電子オルガンを弾く(&amp;O)</translation>
    </message>
    <message>
        <source>Play Memory as &amp;Music</source>
        <translation>メモリを曲として演奏(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pause When the Program Runs Off the End</source>
        <translation>プログラムの終わりを越えたら一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Instruction &amp;Time…</source>
        <translation>命令の実行時間(&amp;T)…</translation>
    </message>
    <message>
        <source>Instruction Time</source>
        <translation>命令の実行時間</translation>
    </message>
    <message>
        <source>Microseconds that an instruction takes, from the next run on:</source>
        <translation>1 命令にかかる時間（マイクロ秒）。次の実行から有効です:</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>節約</translation>
    </message>
    <message>
        <source>&amp;Guess the Notes</source>
        <translation>音当てゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Hit the Mole</source>
        <translation>モグラたたき(&amp;H)</translation>
    </message>
    <message>
        <source>Play T&amp;ennis</source>
        <translation>テニスゲーム(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Count Down from Memory</source>
        <translation>メモリの値からカウントダウン(&amp;C)</translation>
    </message>
    <message>
        <source>Send Memory as Mo&amp;rse</source>
        <translation>メモリをモールス信号で送る(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;Nibbles</source>
        <translation>ニブルを節約(&amp;N)</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::MemoryView</name>
    <message>
        <source>hex</source>
        <translation>16進</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>符号付き</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>2進</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>PC</source>
        <translation>PC</translation>
    </message>
    <message>
        <source>the cell at Y</source>
        <translation>Y が指すセル</translation>
    </message>
    <message>
        <source>latest writes</source>
        <translation>最近の書き込み</translation>
    </message>
</context>
<context>
    <name>karakuri::gmc4::NibbleGrid</name>
    <message>
        <source>%1: type a hex digit to change it, or right-click to ask about it</source>
        <translation>%1: 16進数を入力すると変更でき、右クリックで調べられます</translation>
    </message>
    <message>
        <source>What Caused This?</source>
        <translation>書き込んだ時点へ戻る</translation>
    </message>
    <message>
        <source>Stop When It Changes</source>
        <translation>変化したら停止</translation>
    </message>
</context>
</TS>
