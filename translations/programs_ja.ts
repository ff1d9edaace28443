<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>starters/gmc4.asm</name>
    <message>
        <source>; A light runs along the LEDs, and the digit follows it. Press F5.</source>
        <translation>; 2進LEDの上を光が走り、数字LEDがそれを追いかけます。F5 を押してください。</translation>
    </message>
    <message>
        <source>; light LED number Y</source>
        <translation>; Y 番の LED を点灯</translation>
    </message>
    <message>
        <source>; show its number</source>
        <translation>; その番号を表示</translation>
    </message>
    <message>
        <source>; wait 0.2 s</source>
        <translation>; 0.2 秒待つ</translation>
    </message>
    <message>
        <source>; taken while Y is not 7</source>
        <translation>; Y が 7 でない間は飛ぶ</translation>
    </message>
    <message>
        <source>; the second JUMP is always taken</source>
        <translation>; 2 つ目の JUMP は必ず飛ぶ</translation>
    </message>
</context>
<context>
    <name>starters/lisp.mx</name>
    <message>
        <source># F5 runs this. Afterwards, try factorial[20] at the teletype.
# A conditional is [test → value; ...]. Type -&gt; for the arrow.</source>
        <translation># F5 で実行します。終わったら、テレタイプで factorial[20] を試してみましょう。
# 条件式は [条件 → 値; ...] と書きます。矢印は -&gt; と打てば入ります。</translation>
    </message>
</context>
<context>
    <name>starters/pb.bas</name>
    <message>
        <source># Guess the number. Lines that start with # cost no steps.</source>
        <translation># 数当てゲーム。# で始まる行は、ステップを使いません。</translation>
    </message>
    <message>
        <source>N the secret number</source>
        <translation>N 当てる数</translation>
    </message>
    <message>
        <source>T tries so far</source>
        <translation>T これまでの回数</translation>
    </message>
</context>
<context>
    <name>starters/zrf.zrf</name>
    <message>
        <source>; A small race to build on. Press F5 and play it, then change something:
; give the Knight another move, add a piece, or widen the board.</source>
        <translation>; 改造の土台になる、小さな競走ゲームです。F5 で遊んだら、どこかを変えてみましょう。
; ナイトの動きを増やす、駒を足す、盤を広げる、などがお勧めです。</translation>
    </message>
    <message>
        <source>; A cursor starts on the piece. Directions step it, &quot;verify&quot; gives up unless its test holds,
; and &quot;add&quot; offers a move to where the cursor is.</source>
        <translation>; カーソルは駒の位置から出発し、方向を書くと 1 歩進みます。verify は条件が成り立たなければ
; そこでやめ、add はカーソルのあるマスへの手を候補に加えます。</translation>
    </message>
    <message>
        <source>&quot;My game&quot;</source>
        <translation>&quot;わたしのゲーム&quot;</translation>
    </message>
    <message>
        <source>&quot;Bring a Pawn to the far row, or leave the other side without a move.&quot;</source>
        <translation>&quot;ポーンを奥の段まで進めるか、相手の指せる手をなくせば勝ちです。&quot;</translation>
    </message>
    <message>
        <source>&quot;Steps forwards and captures diagonally&quot;</source>
        <translation>&quot;前に 1 マス進み、斜め前の駒を取ります&quot;</translation>
    </message>
    <message>
        <source>&quot;Leaps two rows and one column&quot;</source>
        <translation>&quot;縦に 2 マス、横に 1 マスの位置へ跳びます&quot;</translation>
    </message>
</context>
<context>
    <name>examples/gmc4/clockwork-waltz.asm</name>
    <message>
        <source>; Clockwork waltz
;
; A tune for the kit&apos;s music mode, which plays notes from memory.
; On a real kit, key it in and press RESET, A, RUN.</source>
        <translation>; ぜんまいワルツ
;
; メモリに並べた音符を鳴らす、キットの自動演奏のための曲です。
; 実機では、キー入力してから RESET、A、RUN の順に押します。</translation>
    </message>
    <message>
        <source>; 4 is a quarter note and 8 an eighth</source>
        <translation>; 4 は 4 分音符、8 は 8 分音符</translation>
    </message>
    <message>
        <source>; &gt; goes up an octave, and &lt; down</source>
        <translation>; &gt; で 1 オクターブ上、&lt; で下</translation>
    </message>
    <message>
        <source>; r is a rest</source>
        <translation>; r は休符</translation>
    </message>
    <message>
        <source>; the end. F, 0 would repeat</source>
        <translation>; 曲の終わり。F, 0 なら繰り返す</translation>
    </message>
</context>
<context>
    <name>examples/gmc4/dice.asm</name>
    <message>
        <source>; Dice
;
; Hold any key to shake the die, and let go to throw it.</source>
        <translation>; サイコロ
;
; どれかのキーを押している間サイコロが回り、離すと目が出ます。</translation>
    </message>
    <message>
        <source>; with these cells 0, DSPR clears the LEDs</source>
        <translation>; この 2 セルが 0 なら、DSPR で LED が消える</translation>
    </message>
    <message>
        <source>; Y runs from 1 to 6 and round again, every face taking the same time.</source>
        <translation>; Y は 1 から 6 を繰り返す。どの目も同じ時間だけ続く。</translation>
    </message>
    <message>
        <source>; Count the throw out on the LEDs.</source>
        <translation>; 出た目の数だけ、2進LEDを順に点ける。</translation>
    </message>
</context>
<context>
    <name>examples/gmc4/reaction.asm</name>
    <message>
        <source>; Quick draw
;
; Tap any key and wait. When the middle LED lights, press a key at once.
; The digit shows your time in twentieths of a second: 4 is good.
; Too early is a foul.</source>
        <translation>; 早撃ち
;
; どれかのキーを押して離し、待ちます。中央の LED が光ったら、すぐにキーを押します。
; 数字LEDに、反応時間が 1/20 秒単位で出ます。4 なら上出来です。
; 光る前に押すと、お手つきです。</translation>
    </message>
    <message>
        <source>; wherever this stops decides the wait</source>
        <translation>; 止まったときの値で、待ち時間が決まる</translation>
    </message>
    <message>
        <source>; one second</source>
        <translation>; 1 秒</translation>
    </message>
    <message>
        <source>; and up to 1.6 more</source>
        <translation>; さらに最長 1.6 秒</translation>
    </message>
    <message>
        <source>; Once round is 23 instructions, or about 50 ms.</source>
        <translation>; 1 周は 23 命令で、約 50 ミリ秒。</translation>
    </message>
</context>
<context>
    <name>examples/gmc4/rock-paper-scissors.asm</name>
    <message>
        <source>; Rock, paper, scissors
;
; Press 0 for rock, 1 for paper or 2 for scissors.
; The digit shows the kit&apos;s hand, and the kit does not cheat.
; LED 0 is a tie, LED 1 your win and LED 2 your loss.</source>
        <translation>; じゃんけん
;
; グーは 0、パーは 1、チョキは 2 のキーです。
; 数字LEDにキットの手が出ます。後出しはしません。
; LED 0 があいこ、LED 1 があなたの勝ち、LED 2 があなたの負けです。</translation>
    </message>
    <message>
        <source>; Y and Z both point at cell 50</source>
        <translation>; Y も Z もセル 50 を指す</translation>
    </message>
    <message>
        <source>; the kit&apos;s hand, kept in B</source>
        <translation>; キットの手。B に入れておく</translation>
    </message>
    <message>
        <source>; For want of random numbers, the kit changes its mind until a key is down.
; Both ways round take equally long, which keeps the hands equally likely.</source>
        <translation>; 乱数がないので、キーが押されるまで手を変え続ける。
; どちらの経路も同じ時間なので、どの手も同じ確率で出る。</translation>
    </message>
    <message>
        <source>; carries for keys 3 to F</source>
        <translation>; キーが 3～F なら桁上がり</translation>
    </message>
    <message>
        <source>; your hand</source>
        <translation>; あなたの手</translation>
    </message>
    <message>
        <source>; the kit&apos;s hand</source>
        <translation>; キットの手</translation>
    </message>
    <message>
        <source>; yours minus the kit&apos;s, modulo 3</source>
        <translation>; あなたの手 - キットの手（3 で割った余り）</translation>
    </message>
    <message>
        <source>; Just one of these three additions carries, and lets its sound through.</source>
        <translation>; 3 つの加算のうち 1 つだけが桁上がりして、その音が鳴る。</translation>
    </message>
</context>
<context>
    <name>examples/pb/between.bas</name>
    <message>
        <source># Between. Two cards are dealt: bet 1 to 9 chips that the third falls between
# them, or 0 to pass. Matching either card costs double. Turn 10 chips into 50.
# It has one rare bug, kept for the tutorial in the manual (F1) to hunt down.</source>
        <translation># ビトウィーン。2 枚のカードの間に 3 枚目が入ると思ったら、1～9 のキーでチップを賭けます。
# 0 はパス。どちらかと同じ数だと倍払いです。10 枚のチップを 50 枚にしましょう。
# まれに起きるバグを 1 つ、マニュアル（F1）のチュートリアルで探すために残してあります。</translation>
    </message>
    <message>
        <source>A the first card</source>
        <translation>A 1 枚目のカード</translation>
    </message>
    <message>
        <source>B the second card</source>
        <translation>B 2 枚目のカード</translation>
    </message>
    <message>
        <source>C the card just dealt</source>
        <translation>C 今配ったカード</translation>
    </message>
    <message>
        <source>M chips</source>
        <translation>M チップ</translation>
    </message>
    <message>
        <source>R below 0 if C is between, and 0 if it matches</source>
        <translation>R C が間なら負、同じ数なら 0</translation>
    </message>
    <message>
        <source>W the bet</source>
        <translation>W 賭けた枚数</translation>
    </message>
    <message>
        <source># Wait for a fresh digit, no more than the chips</source>
        <translation># 手持ちのチップ以下の数字が、新しく押されるのを待つ</translation>
    </message>
    <message>
        <source># Deal and show a card. One random number gives both rank and suit</source>
        <translation># カードを 1 枚配って表示。乱数 1 つで数とマークの両方を決める</translation>
    </message>
</context>
<context>
    <name>examples/pb/dash.bas</name>
    <message>
        <source># Dash. Hold 8 to leap a rock △ and 2 to duck an arrow ←, but never for long.
# Stay upright to pick up a gem ♦. The road gets faster all the way to the goal.</source>
        <translation># ダッシュ。8 を押して岩 △ を跳び越え、2 で矢 ← をくぐります。長押しは効きません。
# 宝石 ♦ は、立ったまま通ると拾えます。道はゴールまで、どんどん速くなります。</translation>
    </message>
    <message>
        <source>$ the road, of which the runner stands on the second cell</source>
        <translation>$ 道。ランナーは 2 文字目にいる</translation>
    </message>
    <message>
        <source>A A$ to D$ are road, rock, arrow and gem</source>
        <translation>A A$～D$ は道、岩、矢、宝石</translation>
    </message>
    <message>
        <source>E E$ to G$ are running, leaping and ducking</source>
        <translation>E E$～G$ は走る、跳ぶ、かがむ姿</translation>
    </message>
    <message>
        <source>L lives</source>
        <translation>L 残り人数</translation>
    </message>
    <message>
        <source>N how long the key has been held</source>
        <translation>N キーを押し続けている時間</translation>
    </message>
    <message>
        <source>P the pose: 0, 1 or 2</source>
        <translation>P 姿勢（0、1、2）</translation>
    </message>
    <message>
        <source>S points from gems</source>
        <translation>S 宝石の得点</translation>
    </message>
    <message>
        <source>T distance</source>
        <translation>T 距離</translation>
    </message>
    <message>
        <source># Every fourth cell may hold something</source>
        <translation># 4 マスごとに何かが出る</translation>
    </message>
    <message>
        <source># The runner is drawn over the road, which shines through</source>
        <translation># 道の上にランナーを重ねて描く。道は透けて見える</translation>
    </message>
    <message>
        <source># A wait that shrinks with the distance</source>
        <translation># 進むほど短くなる待ち時間</translation>
    </message>
</context>
<context>
    <name>examples/pb/echo.bas</name>
    <message>
        <source># Echo. Watch and listen, then repeat the tune with 4 (left) and 6 (right).
# It grows by a note each round. BEEP and STR$( need version 2 of the BASIC.</source>
        <translation># エコー。光と音の順番を覚えて、4（左）と 6（右）のキーでまねします。
# 1 回ごとに 1 音増えます。BEEP と STR$( には、バージョン 2 の BASIC が必要です。</translation>
    </message>
    <message>
        <source>$ the tune, as 0 for left and 1 for right</source>
        <translation>$ メロディー。0 が左、1 が右</translation>
    </message>
    <message>
        <source>D the note in hand</source>
        <translation>D 今の音</translation>
    </message>
    <message>
        <source>S rounds won</source>
        <translation>S クリアした回数</translation>
    </message>
    <message>
        <source># Play the note D</source>
        <translation># 音 D を鳴らす</translation>
    </message>
</context>
<context>
    <name>examples/pb/poker.bas</name>
    <message>
        <source># Draw Poker. Keys 1 to 5 turn a card over to throw it away, and 0 draws.
# A hand costs 2 chips. A pair pays 1, two pair 4, trips 9, a straight 12,
# a flush 14, a full house 16, quads 36 and a straight flush 74. Aces are high.</source>
        <translation># ドローポーカー。1～5 のキーで捨てるカードを伏せ、0 で引き直します。1 回 2 チップです。
# 配当は、ワンペア 1、ツーペア 4、スリーカード（TRIPS）9、ストレート（RUN）12、フラッシュ 14、
# フルハウス 16、フォーカード（QUADS）36、ストレートフラッシュ 74。A はいちばん上です。</translation>
    </message>
    <message>
        <source>$ the ranks, then the suits</source>
        <translation>$ カードの数と、マーク</translation>
    </message>
    <message>
        <source>A A to E are the hand: rank + suit/4, or below 0 if turned over</source>
        <translation>A A～E は手札。数 + マーク/4 で、伏せると負</translation>
    </message>
    <message>
        <source>F F to J are the cards to be drawn</source>
        <translation>F F～J は引いてくるカード</translation>
    </message>
    <message>
        <source>K chips</source>
        <translation>K チップ</translation>
    </message>
    <message>
        <source>O winnings</source>
        <translation>O 配当</translation>
    </message>
    <message>
        <source>P how many pairs of cards have the same rank</source>
        <translation>P 同じ数のカードの組の数</translation>
    </message>
    <message>
        <source>Q 0 in a flush</source>
        <translation>Q フラッシュなら 0</translation>
    </message>
    <message>
        <source>R 0 if all five ranks lie close together</source>
        <translation>R 5 枚の数が近くにまとまっていれば 0</translation>
    </message>
    <message>
        <source>T T$ to Z$ name the hands, by P</source>
        <translation>T T$～Z$ は役の名前。P で選ぶ</translation>
    </message>
    <message>
        <source># Deal ten different cards</source>
        <translation># 重複なしで 10 枚配る</translation>
    </message>
    <message>
        <source># Wait for a fresh key from 0 to 5</source>
        <translation># 0～5 のキーが新しく押されるのを待つ</translation>
    </message>
    <message>
        <source># Compare every card with every other</source>
        <translation># すべてのカードを 2 枚ずつ比べる</translation>
    </message>
    <message>
        <source># Show the hand</source>
        <translation># 手札を表示</translation>
    </message>
</context>
<context>
    <name>examples/lisp/derivative.mx</name>
    <message>
        <source># Symbolic differentiation
#
# Formulas are written in infix, with a pair of parentheses for each
# operation: ((3 * (X ^ 2)) + (SIN X)). The rules are data, kept on the
# property lists of the operators, so one more entry teaches it one
# more function. U and V are the operands, DU and DV their derivatives.</source>
        <translation># 数式の微分
#
# 式は中置記法で、演算ごとにかっこを付けて入力します。NIL で終わります。
# 例: ((3 * (X ^ 2)) + (SIN X))。微分の公式は、演算子の属性リストに
# 載せたデータなので、1 行足せば新しい関数を覚えます。
# U と V は被演算子、DU と DV はその導関数です。</translation>
    </message>
    <message>
        <source># x is that of derive.</source>
        <translation># x は derive の x。</translation>
    </message>
</context>
<context>
    <name>examples/lisp/evaluator.mx</name>
    <message>
        <source># A LISP inside the LISP
#
# The small language that this evaluates has what LISP 1.5 lacked:
# lexical scope. Type these at it, one at a time:
#
#   (DEF ADDER (FN (N) (FN (X) (+ X N))))
#   ((ADDER 3) 4)
#   (DEF FACT (FN (N) (IF (&lt; N 1) 1 (* N (FACT (- N 1))))))
#   (FACT 10)</source>
        <translation># LISP で書いた LISP
#
# これが評価する小さな言語には、LISP 1.5 になかった静的スコープがあります。
# 次の式を 1 つずつ入力してみてください。BYE で終わります。
#
#   (DEF ADDER (FN (N) (FN (X) (+ X N))))
#   ((ADDER 3) 4)
#   (DEF FACT (FN (N) (IF (&lt; N 1) 1 (* N (FACT (- N 1))))))
#   (FACT 10)</translation>
    </message>
    <message>
        <source># A scope is a list of (name . value). What DEF names is a property.</source>
        <translation># スコープは (名前 . 値) のリスト。DEF で付けた名前は属性に入る。</translation>
    </message>
    <message>
        <source># A closure runs in the scope where it was made, not in its caller&apos;s.</source>
        <translation># クロージャーは、呼んだ側ではなく、作られた場所のスコープで動く。</translation>
    </message>
</context>
<context>
    <name>examples/lisp/noughts-and-crosses.mx</name>
    <message>
        <source># Noughts and crosses
#
# You are X. Type the number of a square. The program looks ahead to
# the end of the game, so the best that you can hope for is a draw.</source>
        <translation># 三目並べ
#
# あなたは X です。YOUR SQUARE? と聞かれたら、マスの番号を入力します。
# プログラムは最後まで読み切るので、うまくいっても引き分け（A DRAW）です。</translation>
    </message>
    <message>
        <source># A position is three lists of squares: the mover&apos;s, the other
# player&apos;s, and those that are free.</source>
        <translation># 局面は、マスのリスト 3 つで表す。手番の側のマス、相手のマス、
# そして空いているマス。</translation>
    </message>
    <message>
        <source># The best (score . square) among the choices, or the one found so far.
# Nothing above enough is worth finding: the other side would avoid it.</source>
        <translation># choices の中で最善の (評価値 . マス)。なければ、これまでの最善 found。
# enough を超える手は探しても無駄。相手がその変化を避けるから。</translation>
    </message>
    <message>
        <source># For the player who has just moved: 1 for a win, 0 for a draw.</source>
        <translation># 今指した側から見て、勝ちなら 1、引き分けなら 0。</translation>
    </message>
    <message>
        <source># It finds yours and mine in its caller.</source>
        <translation># yours と mine は、呼んだ側のものが見える。</translation>
    </message>
</context>
<context>
    <name>examples/lisp/animals.klisp</name>
    <message>
        <source>* ANIMALS
*
* THINK OF AN ANIMAL, AND ANSWER YES OR NO. WHEN THE PROGRAM GUESSES
* WRONG, IT ASKS YOU TO TEACH IT. PAUSE IT AND OPEN KNOWN IN THE
* VARIABLES TO WATCH ITS TREE GROW.</source>
        <translation>* 動物当て
*
* 動物を 1 つ思い浮かべて、英語の質問に YES か NO で答えます。外れたら、
* その動物の名前と、見分ける質問をかっこに入れて教えてください。
* 一時停止して変数の KNOWN を開くと、木が育つ様子が見えます。</translation>
    </message>
    <message>
        <source>* A TREE IS (ANIMAL), OR (QUESTION TREE-FOR-YES TREE-FOR-NO).</source>
        <translation>* 木は (動物) か、(質問 YES側の木 NO側の木)。</translation>
    </message>
    <message>
        <source>* THE LEAF BECOMES A QUESTION, IN PLACE.</source>
        <translation>* 葉を、その場で質問に書き換える。</translation>
    </message>
</context>
<context>
    <name>examples/lisp/fibonacci-nim.klisp</name>
    <message>
        <source>* FIBONACCI NIM
*
* TAKE STONES FROM THE PILE IN TURN; WHOEVER TAKES THE LAST ONE WINS.
* THE FIRST MOVE MAY NOT TAKE THEM ALL. AFTER THAT, A MOVE TAKES AT
* MOST TWICE AS MANY AS THE MOVE BEFORE. TRY A PILE OF 20.</source>
        <translation>* フィボナッチ・ニム
*
* 山から交互に石を取り、最後の 1 個を取ったほうが勝ちです。初手で全部は取れず、
* その後は、直前に相手が取った数の 2 倍まで取れます。まず山の石の数を入力し
* （20 がお勧め、NIL で終了）、あとは取る数を入力します。</translation>
    </message>
    <message>
        <source>* PILE AND MOST BELONG TO GAME. THE FUNCTIONS THAT IT CALLS SEE THEM.</source>
        <translation>* PILE と MOST は GAME の変数。GAME が呼ぶ関数からも見える。</translation>
    </message>
    <message>
        <source>* WRITE THE PILE AS A SUM OF FIBONACCI NUMBERS, AND TAKE THE SMALLEST.
* IF THAT IS TOO MANY, THE GAME IS LOST: TAKE ONE, AND HOPE.</source>
        <translation>* 山の数をフィボナッチ数の和で表し、そのうち最小の数だけ取る。
* それが多すぎて取れなければ負け筋なので、1 個取ってミスを待つ。</translation>
    </message>
    <message>
        <source>* THE LARGEST NUMBER UP TO N IN THE SERIES THAT GOES ON FROM A AND B</source>
        <translation>* A と B から続く数列のうち、N 以下で最大の数</translation>
    </message>
</context>
<context>
    <name>examples/lisp/hanoi.job</name>
    <message>
        <source>* THE TOWERS OF HANOI, AS A JOB FOR THE CARD READER</source>
        <translation>* ハノイの塔のジョブ。円盤 3 枚の手順を印字し、手数の計算をトレースします</translation>
    </message>
</context>
<context>
    <name>A new game of energy chess</name>
    <message>
        <source>; Energy chess: a war game on a board that starts empty. Generators make energy, and energy buys
; everything else.
;
; Every rule is in this file. The numbers are parameters, near the end; the pieces are in the middle,
; one short block each. &quot;(reading)&quot; marks a point that the original design left open, and says how
; it is settled here.</source>
        <translation>; エナジーチェス。空の盤から始める戦争ゲームです。ジェネレーターがエネルギーを生み、
; ほかのものはすべてエネルギーで買います。
;
; ルールはすべてこのファイルにあります。数値は後半のパラメーターに、駒は中ほどに 1 つずつ
; まとめてあります。(reading) は、元の構想で決まっていなかった点と、ここでの解釈の印です。
; 文章は英語で書かれていて、その日本語訳がファイルの末尾にあります。</translation>
    </message>
    <message>
        <source>; ── Directions ───────────────────────────────────────────────────────────────────────────────────
; (around walk 2) stands for (walk 1 0 2) (walk -1 0 2) and so on: one block for each step.</source>
        <translation>; ── 方向 ─────────────────────────────────────────────────────────────────────────────────────────
; (around walk 2) は (walk 1 0 2) (walk -1 0 2) などに展開される。1 歩の向きごとに 1 ブロック。</translation>
    </message>
    <message>
        <source>; ── Paths ────────────────────────────────────────────────────────────────────────────────────────
; A path repeats one step, and ends before it comes back to its start.</source>
        <translation>; ── 通り道 ───────────────────────────────────────────────────────────────────────────────────────
; 通り道は同じ 1 歩の繰り返しで、出発点に戻る手前で終わる。</translation>
    </message>
    <message>
        <source>; (reading) A modifier lets a path cross one edge, once, and never two at a corner.
; Circumnavigation comes back in at the opposite edge. Ricochet mirrors the step about the centre
; of the edge cell, so it does nothing for a straight path.</source>
        <translation>; (reading) 強化で越えられる端は 1 つを 1 回だけ。角で 2 つ同時には越えられない。
; 周回は反対側の端から戻ってくる。跳弾は端のマスの中心で 1 歩を折り返すので、
; 縦横の通り道には効果がない。</translation>
    </message>
    <message>
        <source>; What stops a walker and screens a Cannon.</source>
        <translation>; 歩く駒を止め、大砲の遮蔽物になるもの。</translation>
    </message>
    <message>
        <source>; (reading) A Mine ends the path of every walker but the Cannon.
; (reading) A Trap does no more than end the path: the piece may leave on a later turn.</source>
        <translation>; (reading) 地雷は、大砲以外の歩く駒の通り道を終わらせる。
; (reading) 罠は通り道を終わらせるだけ。駒は、あとの手番で出ていける。</translation>
    </message>
    <message>
        <source>; Does $4 on each cell of the path that steps by $1 and $2, for $3 steps.
; (reading) A Stimulant adds one step.</source>
        <translation>; ($1, $2) ずつ $3 歩進む通り道の各マスで、$4 を行う。
; (reading) 興奮剤で 1 歩増える。</translation>
    </message>
    <message>
        <source>; ── Fields ───────────────────────────────────────────────────────────────────────────────────────
; (reading) Fields given as blocks or neighbours ignore modifiers.</source>
        <translation>; ── フィールド ───────────────────────────────────────────────────────────────────────────────────
; (reading) 四角い範囲や隣のマスで決まるフィールドには、強化は効かない。</translation>
    </message>
    <message>
        <source>; ── Who can take what ────────────────────────────────────────────────────────────────────────────</source>
        <translation>; ── どの駒が何を取れるか ─────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; A string among the alternatives is false, and is what &quot;Why not?&quot; says when they all fail.</source>
        <translation>; or の中の文字列は偽で、すべて成り立たないときに「なぜ指せない？」の答えになる。</translation>
    </message>
    <message>
        <source>; (reading) What a Tank can take.</source>
        <translation>; (reading) 戦車が取れるもの。</translation>
    </message>
    <message>
        <source>; (reading) What can take a Tank. A buried Soldier can.</source>
        <translation>; (reading) 戦車を取れるもの。潜っている兵士は取れる。</translation>
    </message>
    <message>
        <source>; What follows from taking the piece under the cursor, by a move or by a strike.</source>
        <translation>; カーソルの下の駒を、移動または攻撃で取ったときに起きること。</translation>
    </message>
    <message>
        <source>; ── Moves ────────────────────────────────────────────────────────────────────────────────────────</source>
        <translation>; ── 移動 ─────────────────────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; (reading) A piece bought this turn cannot make the closing action, or a rush wins Skirmish.</source>
        <translation>; (reading) 買ったばかりの駒は行動できない。できると、小さな盤では速攻で勝ててしまう。</translation>
    </message>
    <message>
        <source>; (reading) Only a Helicopter may end on a standing Wall. A Tank knocks it down on arrival.</source>
        <translation>; (reading) 壁の上に止まれるのはヘリコプターだけ。戦車は、着いたときに壁を壊す。</translation>
    </message>
    <message>
        <source>; Of two paths to one cell, &quot;effort&quot; picks the shorter.</source>
        <translation>; 同じマスへの通り道が 2 つあれば、effort で短いほうを選ぶ。</translation>
    </message>
    <message>
        <source>; A piece whose field is its paths.</source>
        <translation>; 通り道がそのままフィールドになる駒。</translation>
    </message>
    <message>
        <source>; (reading) A move is chosen on the board as its player sees it, and made on the true board.
; A Tank meets the first hidden thing on its path. Any other piece meets only what it lands on.</source>
        <translation>; (reading) 手は、そのプレイヤーに見えている盤で選び、本当の盤で実行する。
; 戦車は、通り道で最初の隠れたものにぶつかる。ほかの駒は、着地するマスのものにだけぶつかる。</translation>
    </message>
    <message>
        <source>; ── Strikes: taking without moving ───────────────────────────────────────────────────────────────</source>
        <translation>; ── 攻撃: 動かずに取る ───────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; At a neighbour, if $3 holds.</source>
        <translation>; $3 が成り立てば、隣を攻撃する。</translation>
    </message>
    <message>
        <source>; (reading) Obstacles neither screen a Cannon nor block its fire.</source>
        <translation>; (reading) 障害物は大砲の遮蔽物にならず、射線もさえぎらない。</translation>
    </message>
    <message>
        <source>; ── Purchases ────────────────────────────────────────────────────────────────────────────────────</source>
        <translation>; ── 購入 ─────────────────────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; (reading) What is bought for a cell that holds something hidden is paid for and lost.</source>
        <translation>; (reading) 何かが隠れているマスに買ったものは、代金を払ったうえで失われる。</translation>
    </message>
    <message>
        <source>; $1 is the name in lower case, which finds both the picture and the cost.</source>
        <translation>; $1 は小文字の名前。絵と価格の両方を、これで見つける。</translation>
    </message>
    <message>
        <source>; it has just taken a Sentinel</source>
        <translation>; 歩哨を取った直後</translation>
    </message>
    <message>
        <source>; (reading) A modifier replaces the one carried, with no refund, and lasts until it is replaced.
; $2 is true of the pieces that cannot carry it.</source>
        <translation>; (reading) 強化は前のものと入れ替わり（払い戻しなし）、次に入れ替えるまで続く。
; $2 は、その強化を付けられない駒で真になる。</translation>
    </message>
    <message>
        <source>; ── The pieces ───────────────────────────────────────────────────────────────────────────────────</source>
        <translation>; ── 駒 ───────────────────────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; (reading)</source>
        <translation>; (reading)</translation>
    </message>
    <message>
        <source>; (reading) Both leaps can take.</source>
        <translation>; (reading) どちらの跳躍でも取れる。</translation>
    </message>
    <message>
        <source>; ── The game ─────────────────────────────────────────────────────────────────────────────────────</source>
        <translation>; ── ゲーム ───────────────────────────────────────────────────────────────────────────────────────</translation>
    </message>
    <message>
        <source>; Not in the original design. With these values they change nothing.</source>
        <translation>; ここからは元の構想にないもの。この値のままなら何も変わらない。</translation>
    </message>
    <message>
        <source>; (reading) Both players&apos; energy and hands are public.</source>
        <translation>; (reading) 両者のエネルギーと持ち駒は公開。</translation>
    </message>
    <message>
        <source>; a purchase or a capture sets it to -1, so that its own turn is not counted</source>
        <translation>; 購入や駒取りで -1 にして、その手番自体は数えない</translation>
    </message>
    <message>
        <source>; (reading) Sight is the field, the cells that the pieces stand on, and the Cannons&apos; screens.</source>
        <translation>; (reading) 視界は、フィールド、駒のいるマス、大砲の遮蔽物。</translation>
    </message>
    <message>
        <source>; (reading) Unpaid pieces go cheapest first, then from the lowest rank, then the lowest file.</source>
        <translation>; (reading) 維持費を払えない駒は、安い順、次に段の小さい順、筋の小さい順に失う。</translation>
    </message>
    <message>
        <source>; (reading) If both players are left with no piece, it is a draw.</source>
        <translation>; (reading) 両者とも駒がなくなったら引き分け。</translation>
    </message>
    <message>
        <source>; (reading) A long run of turns in which nothing is bought and no piece is taken is a draw.</source>
        <translation>; (reading) 購入も駒取りもない手番が長く続いたら引き分け。</translation>
    </message>
    <message>
        <source>; Balanced in the lab. &quot;Balancing energy chess&quot;, in the manual, says how.</source>
        <translation>; ラボでバランスを調整したもの。方法は、マニュアルのバランス調整のページにある。</translation>
    </message>
    <message>
        <source>; Plain words for the rulebook, in place of the rules&apos; own names.</source>
        <translation>; ルールブックで、ルール内の名前の代わりに使う言葉。</translation>
    </message>
</context>
</TS>
