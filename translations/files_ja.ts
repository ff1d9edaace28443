<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::ExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>%1 のエクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Web ページ</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Line &amp;numbers</source>
        <translation>行番号(&amp;N)</translation>
    </message>
    <message>
        <source>Addresses or steps in the &amp;margin</source>
        <translation>欄外にアドレスやステップ数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Appendices</source>
        <translation>付録(&amp;A)</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>カラー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Form:</source>
        <translation>出力形式(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>用紙(&amp;E):</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This format cannot be written.

%1</source>
        <translation>この形式では書き出せません。

%1</translation>
    </message>
    <message>
        <source>The program has errors, so the listing has no appendices.</source>
        <translation>プログラムにエラーがあるため、付録は付きません。</translation>
    </message>
    <message>
        <source>%1 of binary data, ready to be saved.</source>
        <translation>%1 のバイナリデータです。このまま保存できます。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>&amp;Includes from other folders</source>
        <translation>他のフォルダーのインクルードも載せる(&amp;I)</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターにページを送れませんでした。</translation>
    </message>
    <message>
        <source>Also lists included files that lie outside this file&apos;s folder. They may be private.</source>
        <translation>このファイルのフォルダーの外にあるインクルードファイルも載せます。非公開の内容が含まれていることがあります。</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>Listing as plain text</source>
        <translation>リスト（テキスト）</translation>
    </message>
    <message>
        <source>Listing as a web page</source>
        <translation>リスト（Web ページ）</translation>
    </message>
    <message>
        <source>Listing as PDF</source>
        <translation>リスト（PDF）</translation>
    </message>
    <message>
        <source>Listing as Markdown</source>
        <translation>リスト（Markdown）</translation>
    </message>
    <message>
        <source>There is no program to convert</source>
        <translation>変換できるプログラムがありません</translation>
    </message>
    <message>
        <source>%1 has no format “%2”</source>
        <translation>%1 に「%2」という形式はありません</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>ファイルに書き込めませんでした: %1</translation>
    </message>
    <message>
        <source>There is no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>This is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>The file could not be read: %1</source>
        <translation>ファイルを読み込めませんでした: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB</source>
        <translation>ファイルが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>フォルダー %1 が見つかりません</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not %2 text</source>
        <translation>%1 行目に %2 として読めないバイトがあります</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1 text</source>
        <translation>ファイルに %1 として読めないバイトがあります</translation>
    </message>
    <message>
        <source>%1 cannot hold the character “%2” (%3) on line %4; UTF-8 can</source>
        <translation>%4 行目の文字「%2」（%3）は %1 では保存できません。UTF-8 なら保存できます</translation>
    </message>
    <message>
        <source>%1 cannot hold this text; UTF-8 can</source>
        <translation>このテキストは %1 では保存できません。UTF-8 なら保存できます</translation>
    </message>
    <message>
        <source>The encoding %1 is not available</source>
        <translation>文字コード %1 は使用できません</translation>
    </message>
    <message>
        <source>This is binary data, not text</source>
        <translation>テキストではなくバイナリデータです</translation>
    </message>
    <message>
        <source>It was written by a newer version of Karakuri</source>
        <translation>新しいバージョンの Karakuri で作成されています</translation>
    </message>
    <message>
        <source>The file is damaged</source>
        <translation>ファイルが壊れています</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to</source>
        <translation>フォルダー %1 に書き込めません</translation>
    </message>
    <message>
        <source>Line %1 has a zero byte, which text cannot hold</source>
        <translation>%1 行目に、テキストには使えないゼロバイトがあります</translation>
    </message>
    <message>
        <source>This included file holds no code, so it is not listed.</source>
        <translation>このインクルードファイルにはコードがないため、内容は載せていません。</translation>
    </message>
    <message>
        <source>This included file lies outside the folder of the source, so it is not listed.</source>
        <translation>このインクルードファイルはソースのフォルダーの外にあるため、内容は載せていません。</translation>
    </message>
    <message>
        <source>The name of this file or its folder is not in UTF-8. Rename it: for Shift_JIS, “convmv -f cp932 -t utf8 --notest” does that</source>
        <translation>ファイル名またはフォルダー名が UTF-8 ではありません。名前を変えてください。Shift_JIS なら「convmv -f cp932 -t utf8 --notest」で変換できます</translation>
    </message>
    <message>
        <source>The file has no name</source>
        <translation>ファイル名がありません</translation>
    </message>
    <message>
        <source>The file would be larger than %1 MB, and could not be read again</source>
        <translation>ファイルが %1 MB を超えるため、保存しても読み込めません</translation>
    </message>
</context>
</TS>
