<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
</context>
</TS>
