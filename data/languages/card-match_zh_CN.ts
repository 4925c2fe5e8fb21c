<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Inputs</name>
    <message>
        <source>%1 is among the input, and would be lost. Choose another name.</source>
        <translation>%1 是输入文件之一，将会丢失。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重新洗牌</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>玩家 %1 的名字</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Deal number and house rule</source>
        <translation>牌局编号与自定规则</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>牌局编号</translation>
    </message>
    <message>
        <source>The cards on the table are deal %1.</source>
        <translation>桌上的牌是第 %1 号牌局。</translation>
    </message>
    <message>
        <source>A match earns another turn</source>
        <translation>配对成功可再翻一次</translation>
    </message>
    <message>
        <source>Continue an unfinished game</source>
        <translation>继续未完成的游戏</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, you have found a pair. If not, they turn back, so remember where they were. Find every pair to win.</source>
        <translation>翻开两张牌。如果相配，就找到了一对；如果不配，牌会翻回去，请记住它们的位置。找出所有对子即获胜。</translation>
    </message>
    <message>
        <source>With a keyboard, the arrow keys move, and Space or Enter turns a card. H gives a hint. J says the row, K the score and L the last guess.</source>
        <translation>使用键盘时，方向键移动，空格或回车翻牌。H 给出提示，J 读出当前行，K 读出得分，L 读出上一次猜测。</translation>
    </message>
    <message>
        <source>This page is the whole game. It sends nothing anywhere, and keeps your games only in this browser.</source>
        <translation>此页面就是完整的游戏。它不发送任何数据，游戏只保存在此浏览器中。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>绿色绒布</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>时间到时</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>时间到或我选牌时</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>仅在我选牌时</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Time for a miss</source>
        <translation>未配对的显示时间</translation>
    </message>
    <message>
        <source>A miss turns back</source>
        <translation>未配对的牌翻回</translation>
    </message>
    <message>
        <source>First look at all cards</source>
        <translation>开局先看所有牌</translation>
    </message>
    <message>
        <source>Names under pictures</source>
        <translation>在图片下显示名称</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Simple mode</source>
        <translation>简单模式</translation>
    </message>
    <message>
        <source>Light each row and card for</source>
        <translation>每行和每张牌亮起</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>按空格、回车或任意点击即可选中亮起的项目。</translation>
    </message>
    <message>
        <source>Pick by resting the pointer for</source>
        <translation>指针停留即选中</translation>
    </message>
    <message>
        <source>After a pick, ignore others for</source>
        <translation>选牌后忽略其他操作</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.</source>
        <translation>此页面的较新版本已在这里保存过内容。那些内容保持不变，因此现在的进度不会保存。</translation>
    </message>
    <message>
        <source>Some of what this page had saved is damaged, and could not be taken up. New games will be kept.</source>
        <translation>此页面保存的部分内容已损坏，无法恢复。新的游戏会正常保存。</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. You can play, but games and settings will not be kept.</source>
        <translation>此浏览器的存储空间已满。你可以玩，但游戏和设置不会保留。</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. You can play, but games and settings will not be kept.</source>
        <translation>此浏览器不允许页面保存任何内容。你可以玩，但游戏和设置不会保留。</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on from the last guess.</source>
        <translation>游戏已停止。请重新加载页面，从上一次猜测继续。</translation>
    </message>
    <message>
        <source>These cards have sounds. Switch them on in Settings.</source>
        <translation>这些牌带有声音。请在设置中打开。</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>已复制。请粘贴到给老师的消息中。</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>复制文字</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Your Result</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Some of your earlier rounds could not be read, and do not count.</source>
        <translation>你之前的一些回合无法读取，不会计入。</translation>
    </message>
    <message>
        <source>Your progress is kept under this name, on this device.</source>
        <translation>你的进度会以这个名字保存在本设备上。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>第一张牌</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>第二张牌</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Someone Else</source>
        <translation>换人</translation>
    </message>
    <message>
        <source>This browser cannot play the sound of a card.</source>
        <translation>此浏览器无法播放某张牌的声音。</translation>
    </message>
    <message>
        <source>This device has no voice for some cards, so they are not read aloud.</source>
        <translation>此设备没有适合某些牌的语音，因此不会朗读。</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>课堂上</translation>
    </message>
    <message>
        <source>Number the cards, and type a number to turn one</source>
        <translation>给牌编号，输入编号即可翻牌</translation>
    </message>
    <message>
        <source>Different backs for a deck&apos;s two sides</source>
        <translation>牌组的两面使用不同的牌背</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>使用不同牌背的游戏视为有辅助，不计入最佳纪录。</translation>
    </message>
    <message>
        <source>Tab to the board, then use the arrow keys.</source>
        <translation>按 Tab 键进入牌桌，然后使用方向键。</translation>
    </message>
    <message>
        <source>My Decks</source>
        <translation>我的牌组</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>我的纪录</translation>
    </message>
    <message>
        <source>Fewest guesses</source>
        <translation>最少尝试次数</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because its part %2 is missing or this browser cannot read it.</source>
        <translation>无法打开 %1，因为其中的 %2 缺失，或此浏览器无法读取。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 来自更新版本的 Card Match。请更新游戏后再打开。</translation>
    </message>
    <message>
        <source>%1 is damaged, or has a password.</source>
        <translation>%1 已损坏或设有密码。</translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation>交换两面</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>第一行是表头</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>工作表或表格</translation>
    </message>
    <message>
        <source>Between the sides</source>
        <translation>两面之间</translation>
    </message>
    <message>
        <source>Between the pairs</source>
        <translation>各对之间</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Pair each photo with its name</source>
        <translation>每张照片与其名称配对</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>列表的读取方式</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>跳过的内容</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Keep the Rest</source>
        <translation>保存其余的</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Keep as a New Deck</source>
        <translation>另存为新牌组</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Keep and Play</source>
        <translation>保存并开始</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>新牌组</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>编辑牌组</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Keep and Share</source>
        <translation>保存并分享</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Adding to the deck</source>
        <translation>正在添加到牌组</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>This file does not say how its letters are coded. Which looks right?</source>
        <translation>此文件没有说明文字的编码。哪一个看起来正确？</translation>
    </message>
    <message>
        <source>not found. Choose it together with the list</source>
        <translation>未找到。请与列表一起选择</translation>
    </message>
    <message>
        <source>“%1” is not finished. It waits in My Decks.</source>
        <translation>“%1”尚未完成，可在“我的牌组”中继续。</translation>
    </message>
    <message>
        <source>Decks can be made only on a site whose address starts with https.</source>
        <translation>只有在地址以 https 开头的网站上才能制作牌组。</translation>
    </message>
    <message>
        <source>larger than the limit of %1</source>
        <translation>超过了 %1 的上限</translation>
    </message>
    <message>
        <source>not a picture that this browser can read. Save it as JPEG or PNG</source>
        <translation>不是此浏览器能读取的图片。请另存为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>A deck holds up to %1 pictures. Choose fewer.</source>
        <translation>一个牌组最多容纳 %1 张图片。请少选一些。</translation>
    </message>
    <message>
        <source>Type a deck, paste a table, or open a word list, photos or a deck file. Nothing leaves this device.</source>
        <translation>输入牌组、粘贴表格，或打开单词表、照片或牌组文件。任何内容都不会离开本设备。</translation>
    </message>
    <message>
        <source>Keep the Deck of This Link</source>
        <translation>保存此链接的牌组</translation>
    </message>
    <message>
        <source>Save Everything</source>
        <translation>全部备份</translation>
    </message>
    <message>
        <source>Some of your work is in no copy, and a browser may clear what it stores. Save Everything makes a file that brings it all back.</source>
        <translation>你有些内容还没有副本，而浏览器可能会清除所存数据。“全部备份”会生成一个可恢复全部内容的文件。</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>对数：%1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>玩 %1</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>继续 %1</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>分享 %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>%1 的更多操作</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>“%1” is in My Decks.</source>
        <translation>“%1”已在“我的牌组”中。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Print the Cards</source>
        <translation>打印卡片</translation>
    </message>
    <message>
        <source>Save as a Deck File</source>
        <translation>保存为牌组文件</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>永久删除“%1”吗？</translation>
    </message>
    <message>
        <source>Close the editor, and open %1 in My Decks.</source>
        <translation>请关闭编辑器，在“我的牌组”中打开 %1。</translation>
    </message>
    <message>
        <source>All that %1 holds is here again.</source>
        <translation>%1 中的全部内容已恢复。</translation>
    </message>
    <message>
        <source>Nothing could be pasted. Copy a list, and paste it into a card.</source>
        <translation>没有可粘贴的内容。请复制一个列表，再粘贴到一张牌中。</translation>
    </message>
    <message>
        <source>Hide Words</source>
        <translation>隐藏文字</translation>
    </message>
    <message>
        <source>Show Words</source>
        <translation>显示文字</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Sound File</source>
        <translation>声音文件</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>移除声音</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Insert Above</source>
        <translation>在上方插入</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete Pair</source>
        <translation>删除这一对</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>这一对</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>第 %1 对</translation>
    </message>
    <message>
        <source>Pair %1, first card</source>
        <translation>第 %1 对，第一张牌</translation>
    </message>
    <message>
        <source>Pair %1, second card</source>
        <translation>第 %1 对，第二张牌</translation>
    </message>
    <message>
        <source>With a picture</source>
        <translation>带图片</translation>
    </message>
    <message>
        <source>With a sound</source>
        <translation>带声音</translation>
    </message>
    <message>
        <source>More for pair %1</source>
        <translation>第 %1 对的更多操作</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>That did not work (%1).</source>
        <translation>操作未成功（%1）。</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>已复制。请粘贴到消息中。</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>放大显示</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>发送链接，或让学生用相机扫描二维码。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.</source>
        <translation>你会得到一个可发送的文件，它在浏览器中运行。iPhone 或 iPad 需要通过网站打开它。</translation>
    </message>
    <message>
        <source>As homework</source>
        <translation>作为作业</translation>
    </message>
    <message>
        <source>Pupils learn the words in short rounds, and hand in their results.</source>
        <translation>学生分小轮学习单词，然后提交成绩。</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it, without their metadata.</source>
        <translation>拿到文件的人也就拿到了其中的图片和声音（不含元数据）。</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>其他方式</translation>
    </message>
    <message>
        <source>Save for a School Platform (SCORM)</source>
        <translation>为学校平台保存（SCORM）</translation>
    </message>
    <message>
        <source>A deck file opens in any Card Match, to be played and changed.</source>
        <translation>牌组文件可在任何 Card Match 中打开、游玩和修改。</translation>
    </message>
    <message>
        <source>Save Page</source>
        <translation>保存网页</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>分享“%1”</translation>
    </message>
    <message>
        <source>not a sound that this browser can read</source>
        <translation>不是此浏览器能读取的声音</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>超过 %1 秒的上限</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop.</source>
        <translation>现在请说话，然后按“停止”。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>There is no microphone, or this page may not use it.</source>
        <translation>没有麦克风，或此网页无权使用它。</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone.</source>
        <translation>没有听到声音。请检查麦克风。</translation>
    </message>
    <message>
        <source>A picture or a sound of this deck is missing. Edit the deck to mend it.</source>
        <translation>此牌组缺少图片或声音。请编辑牌组加以修复。</translation>
    </message>
    <message>
        <source>Changes to “%1”</source>
        <translation>对“%1”的修改</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>已删除：%1</translation>
    </message>
    <message>
        <source>%1 cannot be read. If it is a folder, choose the files in it.</source>
        <translation>无法读取 %1。如果它是文件夹，请选择其中的文件。</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not answer, so it will not get your progress. Open this again.</source>
        <translation>学校网站没有响应，因此收不到你的进度。请重新打开。</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>返回学习</translation>
    </message>
    <message>
        <source>If no file appears, the site around this page allows no downloads. Use another way, or open the page by itself.</source>
        <translation>如果没有出现文件，说明嵌入此页面的网站不允许下载。请改用其他方式，或单独打开此页面。</translation>
    </message>
    <message>
        <source>Copy it by hand</source>
        <translation>手动复制</translation>
    </message>
    <message>
        <source>Sharing does not work here. Use another way.</source>
        <translation>这里无法分享，请改用其他方式。</translation>
    </message>
    <message>
        <source>Save File</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Send this to your teacher. Keep it too: it brings your progress back on any device.</source>
        <translation>把它发给老师。自己也留一份：它能在任何设备上恢复你的进度。</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>截止日期：%1。</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Lost your progress?</source>
        <translation>进度丢失了？</translation>
    </message>
    <message>
        <source>Open or paste a result that you have handed in.</source>
        <translation>打开或粘贴你提交过的结果。</translation>
    </message>
    <message>
        <source>Open My Result</source>
        <translation>打开我的结果</translation>
    </message>
    <message>
        <source>That is no result, or it is cut short.</source>
        <translation>这不是结果，或者内容不完整。</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your progress will be lost when you leave. Hand in first, or make room.</source>
        <translation>此浏览器的存储空间已满，离开后你的进度将丢失。请先提交，或腾出空间。</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing, so your progress will be lost when you leave. Hand in first.</source>
        <translation>此浏览器不允许页面保存任何内容，离开后你的进度将丢失。请先提交。</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>腾出空间</translation>
    </message>
    <message>
        <source>Delete the progress of %1</source>
        <translation>删除%1的进度</translation>
    </message>
    <message>
        <source>Delete the games of other pages</source>
        <translation>删除其他页面的游戏</translation>
    </message>
    <message>
        <source>What you delete is gone for good.</source>
        <translation>删除的内容无法恢复。</translation>
    </message>
    <message>
        <source>Nothing here is Card Match&apos;s to delete. Hand in, clear this site&apos;s data in the browser&apos;s settings, and then open your result here.</source>
        <translation>这里没有 Card Match 可删除的内容。请先提交，在浏览器设置中清除此网站的数据，然后在这里打开你的结果。</translation>
    </message>
    <message>
        <source>Your school&apos;s site did not take your progress. Check that you are online. It is kept on this device, and will be sent again.</source>
        <translation>学校网站未接收你的进度。请检查网络连接。进度已保存在此设备上，稍后会重新发送。</translation>
    </message>
    <message>
        <source>Add Results</source>
        <translation>添加结果</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>班级记录册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Add It to the Class Book</source>
        <translation>添加到班级记录册</translation>
    </message>
    <message>
        <source>It Is Mine: Bring My Progress Back</source>
        <translation>这是我的：恢复我的进度</translation>
    </message>
    <message>
        <source>This is a result of %1.</source>
        <translation>这是%1的结果。</translation>
    </message>
    <message>
        <source>Your progress is back. Open your homework, and start as %1.</source>
        <translation>你的进度已恢复。打开作业，以%1的名字开始。</translation>
    </message>
    <message>
        <source>Join with Other Decks</source>
        <translation>与其他牌组合并</translation>
    </message>
    <message>
        <source>You get a new deck with the pairs of all that you tick.</source>
        <translation>你将得到一个新牌组，包含所有勾选牌组的配对。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>it is damaged, or has a password</source>
        <translation>文件已损坏或设有密码</translation>
    </message>
    <message>
        <source>Message, due date and pace</source>
        <translation>留言、截止日期和进度</translation>
    </message>
    <message>
        <source>Message to pupils</source>
        <translation>给学生的留言</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>New words a day</source>
        <translation>每天的新词数</translation>
    </message>
    <message>
        <source>Save Part %1</source>
        <translation>保存第 %1 部分</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full, so your latest changes to decks and the class book will be lost when this tab closes. In My Decks, press Save Everything, or delete a deck.</source>
        <translation>此浏览器的存储空间已满，关闭此标签页后，你对牌组和班级记录册的最新更改将丢失。请在“我的牌组”中点按“全部备份”，或删除一个牌组。</translation>
    </message>
    <message>
        <source>This browser lets the page store no decks and no class book, so they will be lost when this tab closes. In My Decks, press Save Everything.</source>
        <translation>此浏览器不允许页面保存牌组和班级记录册，关闭此标签页后它们将丢失。请在“我的牌组”中点按“全部备份”。</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>玩家 %1 的颜色：%2</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>帮手</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>座位 %1</translation>
    </message>
    <message>
        <source>As a team: all win together</source>
        <translation>组队：大家一起获胜</translation>
    </message>
    <message>
        <source>Face up: no memory needed</source>
        <translation>正面朝上：无需记忆</translation>
    </message>
    <message>
        <source>Your school&apos;s site has opened this for review, so what you do now is not kept.</source>
        <translation>学校网站以回顾模式打开了此内容，你现在的操作不会被保存。</translation>
    </message>
    <message>
        <source>Switches, and unsteady hands</source>
        <translation>开关与手部不稳</translation>
    </message>
    <message>
        <source>Two switches, with no timer</source>
        <translation>两个开关，不计时</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>空格键或右键移动高亮，回车键或单击进行选择。</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>帮手会指出之前翻开过的牌，直到该玩家明显领先为止。</translation>
    </message>
    <message>
        <source>For a gentle game</source>
        <translation>轻松玩法</translation>
    </message>
    <message>
        <source>Open %1 at the site&apos;s own address, not at a deck&apos;s link.</source>
        <translation>请在网站本身的地址打开 %1，不要在牌组的链接中打开。</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>%1 could not be loaded. Install Card Match again.</source>
        <translation>无法加载 %1。请重新安装 Card Match。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>%1 could not be written (%2). Choose a folder that exists, is yours to write in and has room.</source>
        <translation>无法写入 %1（%2）。请选择一个已存在、可写入且空间足够的文件夹。</translation>
    </message>
</context>
<context>
    <name>ShippedDecks</name>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>长颈鹿</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>梨</translation>
    </message>
    <message>
        <source>orange</source>
        <extracomment>The fruit.</extracomment>
        <translation>橙子</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>柠檬</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>菠萝</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>桃子</translation>
    </message>
    <message>
        <source>kiwi</source>
        <extracomment>The fruit.</extracomment>
        <translation>猕猴桃</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>蓝莓</translation>
    </message>
    <message>
        <source>coconut</source>
        <translation>椰子</translation>
    </message>
    <message>
        <source>avocado</source>
        <translation>牛油果</translation>
    </message>
    <message>
        <source>raspberry</source>
        <translation>树莓</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>长方形</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>椭圆形</translation>
    </message>
    <message>
        <source>diamond</source>
        <extracomment>The shape: a rhombus.</extracomment>
        <translation>菱形</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>crescent</source>
        <extracomment>The shape of the moon.</extracomment>
        <translation>月牙形</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>The shape of a plus sign.</extracomment>
        <translation>十字形</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>The shape.</extracomment>
        <translation>圆环</translation>
    </message>
    <message>
        <source>semicircle</source>
        <translation>半圆形</translation>
    </message>
    <message>
        <source>spiral</source>
        <translation>螺旋形</translation>
    </message>
    <message>
        <source>Sums</source>
        <extracomment>A deck of additions.</extracomment>
        <translation>加法</translation>
    </message>
    <message>
        <source>Times Tables</source>
        <translation>乘法表</translation>
    </message>
</context>
<context>
    <name>SpecialFile</name>
    <message>
        <source>it is a pipe or a device, not a plain file</source>
        <translation>它是管道或设备，不是普通文件</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Traditional</source>
        <translation>传统</translation>
    </message>
    <message>
        <source>Large index</source>
        <translation>大字牌面</translation>
    </message>
</context>
<context>
    <name>ThemeReport</name>
    <message>
        <source>Its SVG file is missing or cannot be read.</source>
        <translation>其 SVG 文件缺失或无法读取。</translation>
    </message>
    <message>
        <source>Its file is damaged or is not SVG.</source>
        <translation>其文件已损坏或不是 SVG 格式。</translation>
    </message>
    <message numerus="yes">
        <source>Its file lacks %n of the 53 pictures.</source>
        <translation>
            <numerusform>其文件缺少 53 张图片中的 %n 张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing shows on %n of its faces.</source>
        <translation>
            <numerusform>有 %n 张牌面是空白的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no telling %n of its cards apart.</source>
        <translation>
            <numerusform>有 %n 张牌无法区分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parts are missing from %n of its pictures.</source>
        <translation>
            <numerusform>有 %n 张图片不完整。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is a folder, not a word list.</source>
        <translation>%1 是文件夹，不是词表。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
</context>
<context>
    <name>cardmatch::Announcer</name>
    <message>
        <source>Say the Current Ro&amp;w</source>
        <translation>朗读当前行(&amp;W)</translation>
    </message>
    <message>
        <source>Say the S&amp;core</source>
        <translation>朗读得分(&amp;C)</translation>
    </message>
    <message>
        <source>Say the &amp;Last Guess</source>
        <translation>朗读上次尝试(&amp;L)</translation>
    </message>
</context>
<context>
    <name>cardmatch::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>cardmatch::BoardView</name>
    <message>
        <source>Board</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>已见过</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookActions</name>
    <message>
        <source>That is no longer in the book.</source>
        <translation>该内容已不在记录册中。</translation>
    </message>
    <message>
        <source>Nothing was changed, since a name is missing.</source>
        <translation>缺少名称，未作更改。</translation>
    </message>
    <message>
        <source>%1, results</source>
        <translation>%1，结果</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>班级记录册</translation>
    </message>
    <message>
        <source>Results added: %1.</source>
        <translation>已添加结果：%1。</translation>
    </message>
    <message>
        <source>All that the book holds was added.</source>
        <translation>记录册中的全部内容已添加。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>The class book is from a newer version of Card Match, and is left as it is.</source>
        <translation>班级记录册来自更新版本的 Card Match，将保持原样。</translation>
    </message>
    <message>
        <source>The class book is damaged, and is left as it is.</source>
        <translation>班级记录册已损坏，将保持原样。</translation>
    </message>
    <message>
        <source>A class has at most %1 pupils.</source>
        <translation>一个班级最多有 %1 名学生。</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>已删除：%1</translation>
    </message>
    <message>
        <source>%1, marks</source>
        <translation>%1，成绩</translation>
    </message>
    <message>
        <source>Nobody has missed a word yet.</source>
        <translation>还没有人答错。</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1，最难的词</translation>
    </message>
    <message>
        <source>Too few of these words can make a deck. A result holds no pictures or sounds, so those need your own deck in the library.</source>
        <translation>可用于制作牌组的词太少。结果中不含图片或声音，这些需要牌组库中有你自己的牌组。</translation>
    </message>
    <message>
        <source>%1 is off the list. Their work stays with its homework, where it can be joined to a new name.</source>
        <translation>%1 已不在名单上。其作业记录仍保留在相应作业中，可在那里与新名字合并。</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookDialog</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Class Book</source>
        <translation>班级记录册</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add Results…</source>
        <translation>添加结果(&amp;A)…</translation>
    </message>
    <message>
        <source>Drop to add results</source>
        <translation>松开以添加结果</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Class books (*.cmbook)</source>
        <translation>班级记录册 (*.cmbook)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookFile</name>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>无法读取 %1（%2）。</translation>
    </message>
    <message>
        <source>Your changes last until you quit, unless you choose Save the Book.</source>
        <translation>除非选择“保存记录册”，否则你的更改在退出后将丢失。</translation>
    </message>
    <message>
        <source>To start a new one, move %1 elsewhere.</source>
        <translation>若要新建一本，请把 %1 移到别处。</translation>
    </message>
    <message>
        <source>Another window is changing the class book. Try again in a moment.</source>
        <translation>另一个窗口正在修改班级记录册。请稍后再试。</translation>
    </message>
</context>
<context>
    <name>cardmatch::BookPages</name>
    <message>
        <source>All homework</source>
        <translation>全部作业</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Share a deck as homework, and it is entered here. Then open, drop or paste what your pupils send.</source>
        <translation>把牌组作为作业分享后，它会记在这里。然后打开、拖入或粘贴学生发来的内容。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>保存记录册</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Delete the class “%1” for good, with its pupils and all that they have handed in?</source>
        <translation>永久删除班级“%1”及其学生和他们提交的全部内容？</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Export Marks</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Hardest Words</source>
        <translation>最难的词</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>已提交：%1。</translation>
    </message>
    <message>
        <source>Due: %1.</source>
        <translation>截止日期：%1。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>未交：%1。</translation>
    </message>
    <message>
        <source>Not known yet: %1. Open such a row to join it with a pupil, or to rename it.</source>
        <translation>尚未识别：%1。打开该行可与某名学生合并或重命名。</translation>
    </message>
    <message>
        <source>Add a class to see who is missing.</source>
        <translation>添加班级后即可看到谁未交。</translation>
    </message>
    <message>
        <source>Whoever hands it in</source>
        <translation>所有提交者</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>班级…</translation>
    </message>
    <message>
        <source>Which class is this homework for?</source>
        <translation>这份作业是给哪个班级的？</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Delete “%1” for good, with all that was handed in?</source>
        <translation>永久删除“%1”及已提交的全部内容？</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1，最难的词</translation>
    </message>
    <message>
        <source>This part of the book is damaged.</source>
        <translation>记录册的这一部分已损坏。</translation>
    </message>
    <message>
        <source>Word</source>
        <extracomment>How many pupils of a class have missed a word.</extracomment>
        <translation>词</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>答错人数</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Make a Deck of the Hardest Words</source>
        <translation>用最难的词制作牌组</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Delete %1 for good, with all that they have handed in?</source>
        <translation>永久删除%1及其提交的全部内容？</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>What is this pupil called?</source>
        <translation>这名学生叫什么？</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>新建班级…</translation>
    </message>
    <message>
        <source>Edit the List…</source>
        <translation>编辑名单…</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>输入或粘贴姓名，每行一个。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Is the same as</source>
        <translation>与此人相同</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>If %1 is another pupil under another name or on another device, join the two. This cannot be undone.</source>
        <translation>如果%1是另一名学生用了别的名字或设备，请将两者合并。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>A pupil has not handed in.</extracomment>
        <translation>未交</translation>
    </message>
    <message>
        <source>%1, late</source>
        <extracomment>%1 is the date on which a pupil handed in.</extracomment>
        <translation>%1，迟交</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Two are called %1, and got their rows in the order that they handed in.</source>
        <translation>有两人都叫%1，他们的行按提交顺序分配。</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardBar</name>
    <message>
        <source>Show the te&amp;xt on the card</source>
        <translation>在牌上显示文字(&amp;X)</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>这张牌</translation>
    </message>
    <message>
        <source>Pi&amp;cture…</source>
        <translation>图片(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>声音(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>选择声音</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>录音(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>试听(&amp;L)</translation>
    </message>
    <message>
        <source>Remo&amp;ve Picture</source>
        <translation>移除图片(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;move Sound</source>
        <translation>移除声音(&amp;M)</translation>
    </message>
</context>
<context>
    <name>cardmatch::CardNames</name>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>梅花%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>方块%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>红桃%1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>黑桃%1</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A place, then the card that shows there.</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2, matched</source>
        <translation>%1，%2，已配对</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1，空位</translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1，未翻开</translation>
    </message>
    <message>
        <source>card “%1”</source>
        <extracomment>It takes the place of &quot;queen of hearts&quot; in &quot;You turned the queen of hearts.&quot;</extracomment>
        <translation>“%1”牌</translation>
    </message>
    <message>
        <source>sound</source>
        <extracomment>The name of a card that only plays a sound.</extracomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>Picked.</source>
        <translation>已选中。</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <extracomment>The number on the back of a card.</extracomment>
        <translation>%1 号。</translation>
    </message>
    <message>
        <source>Striped back.</source>
        <translation>条纹牌背。</translation>
    </message>
    <message>
        <source>Starry back.</source>
        <translation>星星牌背。</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>The name of a card whose picture has no caption.</extracomment>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>cardmatch::ColumnHeading</name>
    <message>
        <source>Choose this column&apos;s language, or have it read aloud</source>
        <translation>选择此列的语言，或让它被朗读</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>语言(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Read Aloud</source>
        <translation>朗读(&amp;R)</translation>
    </message>
    <message>
        <source>read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>cardmatch::DailyWords</name>
    <message>
        <source>Deal of the day %1</source>
        <extracomment>%1 is a date, such as 2027-01-31.</extracomment>
        <translation>每日牌局 %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>已连续 %n 天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guesses.</source>
        <translation>
            <numerusform>%n 次尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>With help.</source>
        <translation>使用了帮助。</translation>
    </message>
    <message>
        <source>A replay.</source>
        <translation>重玩。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckFolders</name>
    <message>
        <source>The picture %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>缺少图片 %1。请去掉这一对，或重新制作牌组。</translation>
    </message>
    <message>
        <source>%1 could not be read (%2).</source>
        <translation>无法读取 %1（%2）。</translation>
    </message>
    <message>
        <source>The sound %1 is missing. Leave its pair out, or make the deck again.</source>
        <translation>缺少声音 %1。请去掉这一对，或重新制作牌组。</translation>
    </message>
    <message>
        <source>The name of a deck file must end in %1, unlike %2. To make a web page, share the deck instead.</source>
        <translation>牌组文件名必须以 %1 结尾，而 %2 不是。若要生成网页，请改用分享。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckLibrary</name>
    <message>
        <source>This deck comes with Card Match, and cannot be deleted.</source>
        <translation>这个牌组是 Card Match 自带的，无法删除。</translation>
    </message>
    <message>
        <source>Every card needs a text, a picture or a sound.</source>
        <translation>每张牌都需要文字、图片或声音。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckMaker</name>
    <message>
        <source>&amp;Open a List, Pictures or a Deck…</source>
        <translation>打开词表、图片或牌组(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Pictures…</source>
        <translation>打开图片文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Paste as Cards</source>
        <translation>粘贴为卡牌(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>编辑此牌组(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>牌库(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>牌组(&amp;D)</translation>
    </message>
    <message>
        <source>Drop to make cards</source>
        <translation>松开以制作卡牌</translation>
    </message>
    <message>
        <source>First copy cells, a list, pictures or a folder.</source>
        <translation>请先复制单元格、词表、图片或文件夹。</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>打开词表、图片或牌组</translation>
    </message>
    <message>
        <source>Open a Folder of Pictures</source>
        <translation>打开图片文件夹</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>新建牌组(&amp;N)…</translation>
    </message>
    <message>
        <source>You have an unfinished deck: “%1”.</source>
        <translation>你有一个未完成的牌组：“%1”。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>“%1” is not in your library yet.</source>
        <translation>“%1”还不在你的牌库中。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) did not become a pair.</source>
        <translation>
            <numerusform>有 %Ln 项未能成为对子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Please check how it was read.</source>
        <translation>请检查读取结果。</translation>
    </message>
    <message>
        <source>&amp;Look…</source>
        <translation>查看(&amp;L)…</translation>
    </message>
    <message>
        <source>Look and &amp;Keep…</source>
        <translation>查看并保留(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckShelf</name>
    <message>
        <source>These cards are already in your library, as “%1”.</source>
        <translation>这些卡牌已在你的牌库中，名为“%1”。</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>This deck is no longer in your library.</source>
        <translation>此牌组已不在你的牌库中。</translation>
    </message>
    <message>
        <source>The original stays as it was. Your copy is called “%1”.</source>
        <translation>原牌组保持不变。你的副本名为“%1”。</translation>
    </message>
    <message>
        <source>You already have a deck called “%1”, so this one is “%2”.</source>
        <translation>你已有名为“%1”的牌组，因此这个名为“%2”。</translation>
    </message>
    <message>
        <source>“%1” is in your library.</source>
        <translation>“%1”已在你的牌库中。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DeckUnpacker</name>
    <message>
        <source>it is missing</source>
        <translation>图片缺失</translation>
    </message>
    <message>
        <source>it is damaged or too large</source>
        <translation>图片已损坏或太大</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its picture %2: %3. Export it again.</source>
        <translation>无法打开 %1，其中的图片 %2 有问题：%3。请重新导出。</translation>
    </message>
    <message>
        <source>%1 cannot be opened because of its sound %2: %3.</source>
        <translation>无法打开 %1，其中的声音 %2 有问题：%3。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftKeeper</name>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Keep as &amp;New Deck</source>
        <translation>保留为新牌组(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>略去(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Keep or undo your changes first.</source>
        <translation>请先保存或撤销你的更改。</translation>
    </message>
    <message>
        <source>Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is.</source>
        <translation>用 Shift 或 Ctrl 选中对子，再选择“玩所选对子”。牌组保持不变。</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftModel</name>
    <message>
        <source>First card</source>
        <translation>第一张牌</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>第二张牌</translation>
    </message>
    <message>
        <source>%1 (not shown)</source>
        <translation>%1（不显示）</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>%1, first card of pair %2</source>
        <translation>%1，第 %2 对的第一张牌</translation>
    </message>
    <message>
        <source>%1, second card of pair %2</source>
        <translation>%1，第 %2 对的第二张牌</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>cardmatch::DraftWords</name>
    <message>
        <source>Type a word, press Enter, and type its partner.</source>
        <translation>输入一个词，按回车，再输入与它配对的词。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s).</source>
        <translation>
            <numerusform>%n 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that share a card are never dealt together.</source>
        <translation>含有相同牌的几对不会同时发出。</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished.</source>
        <translation>
            <numerusform>%n 对未完成。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped.</source>
        <translation>
            <numerusform>已跳过 %n 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) that you changed now read differently. Your changes come back with the earlier choices.</source>
        <translation>
            <numerusform>你修改过的 %n 个对子现在的读取结果不同了。恢复之前的选项即可找回你的修改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>还有 %n 对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n row(s).</source>
        <translation>
            <numerusform>已粘贴 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns that did not fit were left out.</source>
        <translation>放不下的列已略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be pasted: hidden, unreadable or too long for a card.</source>
        <translation>
            <numerusform>有 %n 行无法粘贴：被隐藏、无法读取或对一张牌来说太长。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair, and a game needs two.</source>
        <translation>一对牌也没有，而游戏至少需要两对。</translation>
    </message>
    <message>
        <source>There is only one pair, and a game needs two. Add another.</source>
        <translation>只有一对牌，而游戏至少需要两对。请再添加一对。</translation>
    </message>
    <message>
        <source>These pairs share sides, so no two of them can lie on one board. Add a pair whose sides are both new.</source>
        <translation>这些对子有相同的一面，任意两对都不能同时放上牌桌。请添加一对两面都是新内容的牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with only one card cannot be kept.</source>
        <translation>
            <numerusform>有 %n 行只有一张牌，无法保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n pair(s) out of “%1” for good. You can keep your changes as a new deck instead, and leave that one as it is.</source>
        <translation>
            <numerusform>这会从“%1”中永久删除 %n 对。你也可以把修改保留为新牌组，让原牌组保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard your changes to “%1”?</source>
        <translation>要放弃对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>%1 (part)</source>
        <translation>%1（部分）</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>我的牌组</translation>
    </message>
</context>
<context>
    <name>cardmatch::EditorDialog</name>
    <message>
        <source>New Deck</source>
        <translation>新牌组</translation>
    </message>
    <message>
        <source>Edit Deck</source>
        <translation>编辑牌组</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pa&amp;irs</source>
        <translation>对子(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add pictures or another list. You can also drop or paste them here.</source>
        <translation>添加图片或另一份词表。也可以把它们拖到或粘贴到这里。</translation>
    </message>
    <message>
        <source>Open a Word List, Pictures or a Deck</source>
        <translation>打开词表、图片或牌组</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Pla&amp;y Selected</source>
        <translation>玩所选对子(&amp;Y)</translation>
    </message>
    <message>
        <source>Play only the selected pairs, without changing the deck</source>
        <translation>只玩选中的对子，不改动牌组</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>已停止读取。</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Keep and &amp;Play</source>
        <translation>保留并开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Drop a picture or a sound on this card</source>
        <translation>把图片或声音放到这张牌上</translation>
    </message>
    <message>
        <source>Drop to add to this deck</source>
        <translation>松开以添加到此牌组</translation>
    </message>
    <message>
        <source>Reading picture %L1 of %L2…</source>
        <translation>正在读取第 %L1 张图片，共 %L2 张…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameEnding</name>
    <message>
        <source>The result is copied. It gives away no card.</source>
        <translation>成绩已复制，不会透露任何牌。</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>没有未完成的游戏，已为你开始新的一局。</translation>
    </message>
    <message>
        <source>The deck that you chose last is not in your library, or cannot be played. This is Classic instead.</source>
        <translation>上次选择的牌组不在牌库中或无法使用，已改为经典玩法。</translation>
    </message>
    <message>
        <source>You have an unfinished game: %1.</source>
        <translation>你有一局未完成的游戏：%1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTiles</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>牌组</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameTitles</name>
    <message>
        <source>Pinochle</source>
        <translation>皮纳克尔</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>同色</translation>
    </message>
    <message>
        <source>Double Deck</source>
        <translation>双副牌</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pairs</source>
        <translation>
            <numerusform>%1，%n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Find two cards of the same rank and suit.</source>
        <translation>找出点数和花色都相同的两张牌。</translation>
    </message>
    <message>
        <source>Find two cards of the same rank and color.</source>
        <translation>找出点数和颜色都相同的两张牌。</translation>
    </message>
    <message>
        <source>Find two cards of the same rank.</source>
        <translation>找出点数相同的两张牌。</translation>
    </message>
    <message>
        <source>Find two cards that belong together.</source>
        <translation>找出相配的两张牌。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1，已尝试 %2 次</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>学习：%1</translation>
    </message>
</context>
<context>
    <name>cardmatch::GameWords</name>
    <message>
        <source>Guesses made: %1</source>
        <translation>尝试次数：%1</translation>
    </message>
    <message>
        <source>Matches made: %1</source>
        <translation>已配对：%1</translation>
    </message>
    <message>
        <source>All pairs are found.</source>
        <translation>所有对子都已找到。</translation>
    </message>
    <message>
        <source>Look at the cards. Starting in %1 s.</source>
        <translation>请看牌。%1 秒后开始。</translation>
    </message>
    <message>
        <source>No match. Turning back in %1 s.</source>
        <translation>不是一对。%1 秒后翻回。</translation>
    </message>
    <message>
        <source>No match. Pick a card to go on.</source>
        <translation>不是一对。选一张牌继续。</translation>
    </message>
    <message>
        <source>%1, to play</source>
        <translation>%1，轮到此玩家</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>你用 %n 次尝试找到了全部 %1 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
    <message>
        <source>All pairs found!</source>
        <translation>所有对子都找到了！</translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n guesses.</source>
        <translation>
            <numerusform>%1 用了 %n 次尝试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>A tie. Well played!</source>
        <translation>平局。玩得真棒！</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一局</translation>
    </message>
    <message>
        <source>Games won: %1.</source>
        <extracomment>%1 is a list such as &quot;Ann 2, Ben 1&quot;.</extracomment>
        <translation>获胜局数：%1。</translation>
    </message>
    <message>
        <source>Par is %1: what perfect play needs on average.</source>
        <translation>标准次数为 %1，即完美玩法平均所需的次数。</translation>
    </message>
    <message>
        <source>A practice round sets no record.</source>
        <translation>练习不计入纪录。</translation>
    </message>
    <message>
        <source>A replay sets no record.</source>
        <translation>重玩不计入最佳纪录。</translation>
    </message>
    <message>
        <source>A game with help sets no record.</source>
        <translation>有辅助的游戏不计入最佳纪录。</translation>
    </message>
    <message>
        <source>This is your first record on this board.</source>
        <translation>这是你在此玩法中的第一个纪录。</translation>
    </message>
    <message>
        <source>A new best for this board! The old one was %1.</source>
        <translation>刷新了此玩法的最佳纪录！原纪录是 %1 次。</translation>
    </message>
    <message>
        <source>That equals your best for this board.</source>
        <translation>追平了你在此玩法中的最佳纪录。</translation>
    </message>
    <message>
        <source>Your best for this board is %1.</source>
        <translation>你在此玩法中的最佳纪录是 %1 次。</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>不是一对。</translation>
    </message>
    <message>
        <source>%1 of %2 pairs</source>
        <extracomment>The board holds only some pairs of its deck. Both numbers are at least 2.</extracomment>
        <translation>%2 对中的 %1 对</translation>
    </message>
    <message>
        <source>More Cards</source>
        <translation>更多牌</translation>
    </message>
    <message>
        <source>Play Concentration</source>
        <translation>玩翻牌游戏</translation>
    </message>
    <message>
        <source>Practice These</source>
        <translation>练习这些</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>To leave simple mode, hold the top left corner for three seconds, or press Ctrl+Backspace.</source>
        <translation>要退出简单模式，请按住左上角三秒，或按 Ctrl+退格键。</translation>
    </message>
    <message>
        <source>Those two go together as well, but here each has another partner.</source>
        <translation>这两张也是一对，但在这里它们各有别的配对。</translation>
    </message>
    <message>
        <source>%1, with a helper</source>
        <translation>%1（有帮手）</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>你们一起赢了！</translation>
    </message>
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Move along the row</source>
        <translation>在行内移动</translation>
    </message>
    <message>
        <source>Move along the column</source>
        <translation>在列内移动</translation>
    </message>
    <message>
        <source>Go to the ends of the row</source>
        <translation>移到行首或行尾</translation>
    </message>
    <message>
        <source>Go to the ends of the column</source>
        <translation>移到列首或列尾</translation>
    </message>
    <message>
        <source>Go to the first card</source>
        <translation>移到第一张牌</translation>
    </message>
    <message>
        <source>Go to the last card</source>
        <translation>移到最后一张牌</translation>
    </message>
    <message>
        <source>Go between cards and buttons</source>
        <translation>在牌和按钮之间切换</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Turn one card, then another: that is a guess. If they match, you have found a pair. If not, they turn back, so remember where they are.</source>
        <translation>先翻一张牌，再翻一张，这就是一次尝试。如果两张牌相配，你就找到了一对。否则它们会翻回去，所以要记住它们的位置。</translation>
    </message>
    <message>
        <source>Find every pair to win. Fewer guesses are better.</source>
        <translation>找出所有对子即可获胜。尝试次数越少越好。</translation>
    </message>
    <message>
        <source>%1: </source>
        <extracomment>The name of a game, before its rule.</extracomment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>For an easier game, choose fewer pairs in New Game, or more time in Preferences.</source>
        <translation>想要简单一些，可以在“新游戏”中减少对数，或在“首选项”中延长时间。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Playing together: </source>
        <translation>一起玩：</translation>
    </message>
    <message>
        <source>The coach: </source>
        <translation>教练：</translation>
    </message>
    <message>
        <source>Hint suggests a card and says why. After a solo game, Review shows where you lost guesses, and how much was luck.</source>
        <translation>“提示”会推荐一张牌并说明原因。单人游戏结束后，“复盘”会显示你在哪里多用了次数，以及运气占多少。</translation>
    </message>
    <message>
        <source>Your own cards: </source>
        <translation>你自己的卡牌：</translation>
    </message>
    <message>
        <source>Drop a folder of photos or a word list on the window, or paste cells from a spreadsheet. The Decks menu has them from then on, with animals, sums and more. Any deck can be printed.</source>
        <translation>把照片文件夹或词表拖到窗口上，或粘贴电子表格中的单元格。之后它们就会和动物、加法等一起出现在“牌组”菜单中。任何牌组都可以打印。</translation>
    </message>
    <message>
        <source>Put the winning message away</source>
        <translation>收起获胜消息</translation>
    </message>
    <message>
        <source>Sharing: </source>
        <translation>分享：</translation>
    </message>
    <message>
        <source>Share as Web Page, in the Game menu, saves one file that plays in any browser.</source>
        <translation>“游戏”菜单中的“分享为网页”会保存一个文件，可在任何浏览器中玩。</translation>
    </message>
    <message>
        <source>For a small child: </source>
        <translation>给幼儿玩：</translation>
    </message>
    <message>
        <source>For unsteady hands: </source>
        <translation>手不稳时：</translation>
    </message>
    <message>
        <source>In Preferences, under Hands, play with one switch or by resting the pointer.</source>
        <translation>在首选项的“手部辅助”中，可以用单个开关或让指针停留来玩。</translation>
    </message>
    <message>
        <source>In New Game, choose up to six players: people, computers or both. Whoever finds the most pairs wins.</source>
        <translation>在“新游戏”中最多可选六位玩家：真人、电脑或两者都有。找到对子最多者获胜。</translation>
    </message>
    <message>
        <source>Simple Mode, in the View menu, shows only the cards.</source>
        <translation>“视图”菜单中的“简单模式”只显示牌。</translation>
    </message>
    <message>
        <source>A fair game: </source>
        <translation>公平的游戏：</translation>
    </message>
    <message>
        <source>In New Game, give the weaker player a helper, play as a team, or lay all cards face up.</source>
        <translation>在“新游戏”中，可以给较弱的玩家一个帮手、组队，或让所有牌正面朝上。</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintGiver</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
</context>
<context>
    <name>cardmatch::HintWords</name>
    <message>
        <source>Turn this card: it is the %1, and you have seen its partner too.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>翻这张牌：它是%1，与它相配的牌你也见过。</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: no two that you have seen make a pair.</source>
        <translation>翻一张新牌，比如这张：你见过的牌里还没有能配对的。</translation>
    </message>
    <message>
        <source>Turn a new card, such as this one: the pair with the %1 is worth more later.</source>
        <translation>翻一张新牌，比如这张：%1那一对留到后面更划算。</translation>
    </message>
    <message>
        <source>Turn this card: you saw the %1 here, and it matches.</source>
        <translation>翻这张牌：你在这里见过%1，正好相配。</translation>
    </message>
    <message>
        <source>Try a new card, such as this one: none that you have seen matches.</source>
        <translation>试一张新牌，比如这张：你见过的牌都不相配。</translation>
    </message>
    <message>
        <source>Turn this card again: a new one would more likely help the next player.</source>
        <translation>再翻一次这张牌：翻新牌更可能帮到下一位玩家。</translation>
    </message>
    <message>
        <source>Turn this card: the match with the %1 is worth more later.</source>
        <translation>翻这张牌：与%1的配对留到后面更划算。</translation>
    </message>
    <message>
        <source>All pairs are found, so there is no card left to hint at.</source>
        <translation>所有对子都已找到，没有可提示的牌了。</translation>
    </message>
    <message>
        <source>Look at the cards now, and ask for a hint once they are face down.</source>
        <translation>请先看牌，等牌盖上后再请求提示。</translation>
    </message>
    <message>
        <source>The computer is playing, so ask for a hint in your own turn.</source>
        <translation>电脑正在翻牌，请在轮到你时再请求提示。</translation>
    </message>
    <message>
        <source>This turn is over, so ask for a hint once the cards are face down.</source>
        <translation>本回合已结束，请等牌盖上后再请求提示。</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <extracomment>A place such as &quot;Row 2, column 5&quot;, then a sentence about the card there.</extracomment>
        <translation>提示：%1。%2</translation>
    </message>
    <message>
        <source>A round has no hints. A pair that you miss comes again.</source>
        <translation>学习回合没有提示。答错的一对还会再出现。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ImportPanel</name>
    <message>
        <source>The same card</source>
        <translation>同一张牌</translation>
    </message>
    <message>
        <source>Its caption</source>
        <translation>它的说明文字</translation>
    </message>
    <message>
        <source>Pair &amp;with:</source>
        <translation>配对方式(&amp;W)：</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Please check</source>
        <translation>请检查</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Choose one, or type any other and press Enter</source>
        <translation>选择一项，或输入其他内容后按回车键</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Use sheet:</source>
        <translation>工作表(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;First card:</source>
        <translation>第一张牌(&amp;F)：</translation>
    </message>
    <message>
        <source>Seco&amp;nd card:</source>
        <translation>第二张牌(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>分隔符(&amp;S)：</translation>
    </message>
    <message>
        <source>Between &amp;rows:</source>
        <translation>行分隔符(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>第一行是表头(&amp;H)</translation>
    </message>
</context>
<context>
    <name>cardmatch::Importer</name>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
</context>
<context>
    <name>cardmatch::Inbox</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>It holds no Card Match result.</source>
        <translation>其中没有 Card Match 的结果。</translation>
    </message>
    <message>
        <source>It holds too much, so only its start was read.</source>
        <translation>内容过多，只读取了开头部分。</translation>
    </message>
    <message>
        <source>It needs a newer version of Card Match.</source>
        <translation>需要更新版本的 Card Match。</translation>
    </message>
    <message>
        <source>It was damaged on its way. Ask for it again.</source>
        <translation>结果在传送中损坏。请让对方重新发送。</translation>
    </message>
    <message>
        <source>It is cut short. Ask for it again.</source>
        <translation>结果不完整。请让对方重新发送。</translation>
    </message>
    <message>
        <source>It was altered: no page could have written it.</source>
        <translation>结果被改动过：网页不可能生成这样的内容。</translation>
    </message>
    <message>
        <source>It is too large: the limit is %1.</source>
        <translation>太大：上限为 %1。</translation>
    </message>
    <message>
        <source>It could not be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>Its rounds were already handed in by %1.</source>
        <translation>其中的各轮已由 %1 提交。</translation>
    </message>
    <message>
        <source>Its homework is damaged in the class book. Delete that, and add it again.</source>
        <translation>班级记录册中对应的作业已损坏。请删除该作业后重新添加。</translation>
    </message>
    <message>
        <source>No result was found in this mail. If one is attached, save that and open it.</source>
        <translation>这封邮件中没有找到结果。如果结果在附件里，请先保存附件再打开。</translation>
    </message>
</context>
<context>
    <name>cardmatch::LessonWords</name>
    <message>
        <source>%1 of %2 known</source>
        <extracomment>Words of a deck that a learner knows.</extracomment>
        <translation>已掌握 %1/%2</translation>
    </message>
    <message>
        <source>Left today: %1 to repeat, %2 new.</source>
        <translation>今天还有：%1 个要复习，%2 个新词。</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>This and the next four are the states of a word that is being learned.</extracomment>
        <translation>新词</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>见过</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>答错</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已掌握</translation>
    </message>
    <message numerus="yes">
        <source>Known, due in %n day(s)</source>
        <translation>
            <numerusform>已掌握，%n 天后复习</numerusform>
        </translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>不是一对。</translation>
    </message>
    <message>
        <source>Match each card above with one below.</source>
        <translation>把上面的每张牌与下面的一张配对。</translation>
    </message>
    <message>
        <source>Round done!</source>
        <translation>本回合完成！</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>全部正确。</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Makes a sentence of &quot;41 of 60 known&quot;.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Pick a sound first, and then its match.</source>
        <translation>先选一个声音，再选与它相配的牌。</translation>
    </message>
    <message>
        <source>Known, due</source>
        <translation>已掌握，该复习</translation>
    </message>
    <message>
        <source>Today&apos;s work is done.</source>
        <translation>今天的任务完成了。</translation>
    </message>
    <message numerus="yes">
        <source>Come back in %n day(s).</source>
        <translation>
            <numerusform>请在 %n 天后再来。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>“%1”与“%2”是一对。</translation>
    </message>
    <message>
        <source>“%1” was left over at the end, so it comes again.</source>
        <translation>“%1”是最后剩下的，所以还会再出现。</translation>
    </message>
    <message>
        <source>You missed: %1.</source>
        <translation>答错的有：%1。</translation>
    </message>
    <message>
        <source>Today&apos;s work is done!</source>
        <translation>今天的任务完成了！</translation>
    </message>
</context>
<context>
    <name>cardmatch::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>牌库</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>打印(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Save the deck as one file, which opens on another computer</source>
        <translation>将牌组保存为一个文件，可在另一台电脑上打开</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It comes with Card Match. To make your own, drop pictures or a word list here.</source>
        <translation>%1 这是 Card Match 自带的牌组。要自己制作，请把图片或词表拖到这里。</translation>
    </message>
    <message>
        <source>Export Deck</source>
        <translation>导出牌组</translation>
    </message>
    <message>
        <source>Card Match decks (*%1)</source>
        <translation>Card Match 牌组 (*%1)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? The files that you made it from stay.</source>
        <translation>要从牌库中删除“%1”吗？制作它所用的文件会保留。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>分享为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Play a P&amp;art…</source>
        <translation>玩一部分(&amp;A)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Deck…</source>
        <translation>新建牌组(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>合并(&amp;J)</translation>
    </message>
    <message>
        <source>To join decks into a new one, hold Ctrl and choose each of them first.</source>
        <translation>要把多个牌组合并为新牌组，请先按住 Ctrl 逐个选中。</translation>
    </message>
</context>
<context>
    <name>cardmatch::LinkDialog</name>
    <message>
        <source>Share as Link</source>
        <translation>以链接分享</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>&amp;Copy Link</source>
        <translation>复制链接(&amp;C)</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>已复制。请粘贴到消息中。</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Site that has Card Match:</source>
        <translation>放有 Card Match 的网站(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>链接(&amp;L)：</translation>
    </message>
    <message>
        <source>Send the link, or let pupils scan the code with a camera.</source>
        <translation>发送链接，或让学生用相机扫描二维码。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListPictures</name>
    <message>
        <source>there is no such picture beside the list</source>
        <translation>词表所在的文件夹中没有这张图片</translation>
    </message>
    <message>
        <source>the picture is outside the list&apos;s folder</source>
        <translation>图片位于词表所在的文件夹之外</translation>
    </message>
    <message>
        <source>The pictures could not be unpacked into %1 (%2).</source>
        <translation>无法将图片解压到 %1（%2）。</translation>
    </message>
    <message>
        <source>the file does not hold this picture</source>
        <translation>文件中没有这张图片</translation>
    </message>
    <message>
        <source>The list holds more than %1 pictures, or %2 MB of them. Split it into smaller lists.</source>
        <translation>词表中的图片超过 %1 张或 %2 MB。请拆分成较小的词表。</translation>
    </message>
    <message>
        <source>past the limit of %1 pictures or %2 MB in one deck</source>
        <translation>超出每个牌组 %1 张图片或 %2 MB 的上限</translation>
    </message>
    <message>
        <source>the file does not hold this sound</source>
        <translation>文件中没有这个声音</translation>
    </message>
    <message>
        <source>there is no such sound beside the list</source>
        <translation>词表所在的文件夹中没有这个声音</translation>
    </message>
    <message>
        <source>the sound is outside the list&apos;s folder</source>
        <translation>声音位于词表所在的文件夹之外</translation>
    </message>
    <message>
        <source>a pasted list has no files; save it beside them and open it</source>
        <translation>粘贴的词表不带文件；请把它保存到这些文件所在的文件夹再打开</translation>
    </message>
    <message>
        <source>it is cropped, and that part cannot be cut out</source>
        <translation>它被裁剪过，而该部分无法截取</translation>
    </message>
</context>
<context>
    <name>cardmatch::ListWords</name>
    <message>
        <source>Table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>columns after %1</source>
        <translation>第 %1 列之后的列</translation>
    </message>
    <message>
        <source>formulas from row %1 on</source>
        <translation>从第 %1 行起的公式</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>工作表“%1”</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>第 %1 对</translation>
    </message>
    <message>
        <source>“%1” describes the file.</source>
        <translation>“%1”是文件的说明。</translation>
    </message>
    <message>
        <source>“%1” is a comment.</source>
        <translation>“%1”是注释。</translation>
    </message>
    <message>
        <source>“%1” is outside the labelled sides.</source>
        <translation>“%1”不属于带标签的任何一面。</translation>
    </message>
    <message>
        <source>“%1” is hidden or filtered out.</source>
        <translation>“%1”已被隐藏或筛除。</translation>
    </message>
    <message>
        <source>“%1” is a header.</source>
        <translation>“%1”是表头。</translation>
    </message>
    <message>
        <source>“%1” is a title.</source>
        <translation>“%1”是标题。</translation>
    </message>
    <message>
        <source>“%1” is a title, or has only one side.</source>
        <translation>“%1”是标题，或者只有一面。</translation>
    </message>
    <message>
        <source>“%1” is outside the chosen columns.</source>
        <translation>“%1”不在所选的列中。</translation>
    </message>
    <message>
        <source>“%1” has only one side.</source>
        <translation>“%1”只有一面。</translation>
    </message>
    <message>
        <source>“%1” is a ruled line.</source>
        <translation>“%1”是分隔线。</translation>
    </message>
    <message>
        <source>“%1” has a formula&apos;s error in place of a side.</source>
        <translation>“%1”有一面是公式错误。</translation>
    </message>
    <message>
        <source>“%1” is too long: a card can have %2 characters.</source>
        <translation>“%1”太长：一张卡片最多 %2 个字符。</translation>
    </message>
    <message>
        <source>It hides parts of a picture.</source>
        <translation>它遮挡的是图片的局部。</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>没有文字。</translation>
    </message>
    <message>
        <source>Only two columns are used. This one starts with “%1” in %2.</source>
        <translation>只使用两列。这一列从%2的“%1”开始。</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>它是隐藏的。</translation>
    </message>
    <message>
        <source>So many columns are not read.</source>
        <translation>列数太多，这些列不会读取。</translation>
    </message>
    <message>
        <source>Their results were not saved. Open the file in a spreadsheet and save it again.</source>
        <translation>公式的结果没有保存。请用电子表格软件打开该文件并重新保存。</translation>
    </message>
    <message>
        <source>It is no part of the list that was read. You can choose it instead.</source>
        <translation>它不属于已读取的词表。你可以改选它。</translation>
    </message>
    <message>
        <source>the same pair as %1</source>
        <translation>与%1是同一对</translation>
    </message>
    <message>
        <source>already in this deck</source>
        <translation>已在此牌组中</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing was found that separates two sides. Write each pair like “dog - perro”, or give the separator.</source>
        <translation>没有找到分隔两面的符号。请把每一对写成“狗 - dog”的样子，或指定分隔符。</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could separate the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>“%1”和“%2”都可能是两面的分隔符，已使用“%1”。请指定分隔符来确定。</translation>
    </message>
    <message>
        <source>It is unclear what separates the sides, and “%1” was used. Give the separator to settle it.</source>
        <translation>不清楚两面用什么分隔，已使用“%1”。请指定分隔符来确定。</translation>
    </message>
    <message>
        <source>“%1” in %2 could be split in more than one place, and was split at the first. Give the exact separator, or use one that the words do not contain.</source>
        <translation>%2的“%1”有多处可以拆分，已在第一处拆分。请指定准确的分隔符，或改用词语中没有的分隔符。</translation>
    </message>
    <message>
        <source>In %2, a “%1” before a space was read as part of the text. If it starts another column, remove the space.</source>
        <translation>%2中，空格前的“%1”被当作了文字的一部分。如果它表示另起一列，请删除该空格。</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.</source>
        <translation>%2的“%1”被当作注释。如果它是一对，请移到另一对的下面。</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a header. If it is a pair, say that there is no header.</source>
        <translation>%2的“%1”被当作了表头。如果它是一对牌，请指明没有表头。</translation>
    </message>
    <message>
        <source>“%1” in %2 was taken for a pair. If it names the columns, say that there is a header.</source>
        <translation>%2的“%1”被当作了一对牌。如果它是列名，请指明有表头。</translation>
    </message>
    <message>
        <source>More than two columns could be the sides, and %1 and %2 were used. Choose the columns to settle it.</source>
        <translation>可作为两面的列不止两列，已使用第 %1 列和第 %2 列。请选择列来确定。</translation>
    </message>
    <message>
        <source>The list has no column %1. Choose other columns, or another separator.</source>
        <translation>词表没有第 %1 列。请选择其他列或其他分隔符。</translation>
    </message>
    <message>
        <source>The sounds of column %1 were put on the first side. If they belong to the second, swap the columns.</source>
        <translation>第 %1 列的声音已放在第一面。如果它们属于第二面，请对调两列。</translation>
    </message>
    <message>
        <source>The file does not say its encoding, so %1 is a guess. If “%2” looks wrong, choose another.</source>
        <translation>文件未注明编码，%1 只是猜测。如果“%2”显示不对，请选择其他编码。</translation>
    </message>
    <message>
        <source>Some letters, as in “%1”, are not valid %2. Choose another encoding.</source>
        <translation>有些字符（如“%1”中的）不是有效的 %2。请选择其他编码。</translation>
    </message>
    <message>
        <source>Each heading was paired with the text below it. If the pairs are elsewhere, choose the text or a table.</source>
        <translation>每个标题都与其下的文字配成一对。如果配对在别处，请选择正文或某个表格。</translation>
    </message>
    <message>
        <source>Each cell of the table was read as a whole pair. If its columns are the sides, choose the table.</source>
        <translation>表格的每个单元格都被读作完整的一对。如果各列才是两面，请选择该表格。</translation>
    </message>
    <message>
        <source>The document has equations or other objects, which cards cannot show as they are. Check those pairs, or type them as text.</source>
        <translation>文档中有公式或其他对象，卡片无法原样显示。请检查这些配对，或用文字输入。</translation>
    </message>
    <message>
        <source>Some cells have a picture beside their text, and only the text was used. To use the pictures, give them a column of their own.</source>
        <translation>有些单元格的文字旁有图片，只使用了文字。若要使用图片，请把它们放在单独的一列。</translation>
    </message>
    <message>
        <source>Some fields have several pictures or several sounds. A card has only the first of each.</source>
        <translation>有些字段含有多张图片或多个声音。每张牌只使用第一张图片和第一个声音。</translation>
    </message>
    <message>
        <source>The format of the number %1 in %2 is not understood, so such numbers are shown plainly. To get them as they look, copy the cells and paste them.</source>
        <translation>无法识别%2中数字 %1 的格式，这类数字将不带格式显示。若要保持原样，请复制并粘贴单元格。</translation>
    </message>
    <message>
        <source>“%1” in %2 has a formula, a code or a special sign that cards cannot show as it was meant. Check such pairs, or type them as plain text.</source>
        <translation>%2的“%1”含有卡片无法按原意显示的公式、代码或特殊符号。请检查这些配对，或用纯文本输入。</translation>
    </message>
    <message>
        <source>Some pairs were kept without a picture or a sound that cannot be used (%1 in all). The first is at %3: %2.</source>
        <translation>有些图片或声音无法使用（共 %1 个），所在的牌对已保留。第一处在 %3：%2。</translation>
    </message>
    <message>
        <source>Some cells look like the names of pictures or sounds, and are taken as text. To use the files, save the list beside them and open it.</source>
        <translation>有些单元格像是图片或声音的文件名，已按文字处理。要使用这些文件，请把词表保存到它们所在的文件夹，再打开词表。</translation>
    </message>
    <message>
        <source>To choose how an added list is read, open it by itself.</source>
        <translation>要选择所添加词表的读取方式，请单独打开它。</translation>
    </message>
    <message>
        <source>%1 is empty. A list has a pair in each row, such as “dog - perro”.</source>
        <translation>%1 是空的。词表的每一行是一对，例如“狗 - dog”。</translation>
    </message>
    <message>
        <source>%1 is too large or too complex: the limit is %2. Copy the list, or a part of it, into a file of its own.</source>
        <translation>%1 太大或太复杂：上限是 %2。请把词表或其中一部分复制到单独的文件中。</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it in the program that made it, and save it again.</source>
        <translation>%1 已损坏。请用创建它的程序打开并重新保存。</translation>
    </message>
    <message>
        <source>%1 is a kind of document that cannot be read. Open it, copy the list and paste it, or save it as .docx or .odt, without a password.</source>
        <translation>无法读取 %1 这类文档。请打开它，复制并粘贴词表，或另存为不带密码的 .docx 或 .odt。</translation>
    </message>
    <message>
        <source>%1 is a kind of spreadsheet that cannot be read. Open it and save it as .xlsx or CSV, without a password.</source>
        <translation>%1 是一种无法读取的电子表格。请打开它，另存为不带密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>%1 is an archive, not a word list. Unpack it first.</source>
        <translation>%1 是压缩包，不是词表。请先解压。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.</source>
        <translation>%1 是二进制文件，不是词表。请将词表保存为 CSV、纯文本或 .xlsx。</translation>
    </message>
    <message>
        <source>%1 is not text in that encoding. Choose another.</source>
        <translation>%1 不是该编码的文本。请选择其他编码。</translation>
    </message>
    <message>
        <source>Only the desktop program reads files like %1. Export the list as plain text, or copy and paste it.</source>
        <translation>只有桌面程序能读取 %1 这类文件。请把词表导出为纯文本，或复制后粘贴。</translation>
    </message>
    <message>
        <source>Columns are counted from 1, as in 1,3.</source>
        <translation>列号从 1 开始，例如 1,3。</translation>
    </message>
    <message>
        <source>There is no encoding “%2”. Usual ones are %3.</source>
        <translation>没有“%2”这种编码。常用的有 %3。</translation>
    </message>
    <message>
        <source>A separator cannot be empty. Give its text, or a name such as tab or comma.</source>
        <translation>分隔符不能为空。请给出分隔符本身，或 tab、comma 这样的名称。</translation>
    </message>
    <message>
        <source>The separator and the row separator must be different.</source>
        <translation>分隔符和行分隔符不能相同。</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. It has “%3”.</source>
        <translation>%1 没有工作表“%2”，只有“%3”。</translation>
    </message>
    <message>
        <source>%2 MB</source>
        <translation>%2 MB</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 cells or styles</source>
        <translation>%1 个单元格或样式</translation>
    </message>
    <message>
        <source>%1 sheets</source>
        <translation>%1 个工作表</translation>
    </message>
    <message>
        <source>%2 MB once unpacked</source>
        <translation>解压后 %2 MB</translation>
    </message>
    <message>
        <source>%2 million tags</source>
        <translation>%2 百万个标签</translation>
    </message>
    <message>
        <source>%1 tags within each other</source>
        <translation>%1 层嵌套标签</translation>
    </message>
    <message>
        <source>%1 attributes in a tag</source>
        <translation>每个标签 %1 个属性</translation>
    </message>
    <message>
        <source>%2 MB in one tag or text</source>
        <translation>每个标签或文本 %2 MB</translation>
    </message>
    <message>
        <source>%2 MB of Markdown</source>
        <translation>%2 MB 的 Markdown</translation>
    </message>
    <message>
        <source>XML without entities of its own</source>
        <translation>不含自定义实体的 XML</translation>
    </message>
    <message>
        <source>one second&apos;s work for each MB of HTML</source>
        <translation>每 MB HTML 一秒的处理时间</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>an exact copy of %1</source>
        <translation>与 %1 完全相同</translation>
    </message>
    <message>
        <source>the picture of this name was skipped, or has another sound</source>
        <translation>同名图片已被跳过，或已有别的声音</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Dash, = or :</source>
        <translation>横线、= 或 :</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>多个空格</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>Labels, as in Q: and A:</source>
        <translation>标签，如“问：”和“答：”</translation>
    </message>
    <message>
        <source>Empty line</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>%1 is a game to play in a browser. To change its deck, open the list or the deck file that it was made from.</source>
        <translation>%1 是在浏览器中玩的游戏。要修改其中的牌组，请打开制作它时所用的列表或牌组文件。</translation>
    </message>
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Share as &amp;Web Page…</source>
        <translation>分享为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>布置为作业(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重新洗牌(&amp;R)</translation>
    </message>
    <message>
        <source>Start again with a new shuffle</source>
        <translation>重新洗牌并从头开始</translation>
    </message>
    <message>
        <source>Restart This &amp;Deal</source>
        <translation>重玩本局(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>学习(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;mple Mode</source>
        <translation>简单模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Sounds are on.</source>
        <translation>声音已开启。</translation>
    </message>
    <message>
        <source>Sounds are off.</source>
        <translation>声音已关闭。</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Card Match</source>
        <translation>关于 Card Match(&amp;A)</translation>
    </message>
    <message>
        <source>About Card Match</source>
        <translation>关于 Card Match</translation>
    </message>
    <message>
        <source>Card Match %1

Turn two cards at a time, and find all the pairs.</source>
        <translation>Card Match %1

每次翻两张牌，找出所有对子。</translation>
    </message>
    <message>
        <source>Back to Learning</source>
        <translation>返回学习</translation>
    </message>
    <message>
        <source>Class &amp;Book…</source>
        <translation>班级记录册(&amp;B)…</translation>
    </message>
    <message>
        <source>%1 gets simple mode again next time.</source>
        <translation>%1下次仍会使用简单模式。</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>关闭它(&amp;T)</translation>
    </message>
    <message>
        <source>Deal of the Day</source>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Sa&amp;y</source>
        <translation>朗读(&amp;Y)</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>统计(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>cardmatch::MissedPairsView</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>还有 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth another look:</source>
        <translation>值得再看看：</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>cardmatch::Narration</name>
    <message>
        <source>New deal.</source>
        <translation>新的牌局。</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>游戏继续。</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards in %n rows.</source>
        <extracomment>The number of cards, which is at least 4, then the number of rows.</extracomment>
        <translation>
            <numerusform>共 %1 张牌，排成 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>All cards are face up for a first look.</source>
        <translation>所有牌都已翻开，供你预览。</translation>
    </message>
    <message>
        <source>There is no guess to repeat.</source>
        <translation>还没有可以重读的尝试。</translation>
    </message>
    <message>
        <source>Pick a second card.</source>
        <translation>请选第二张牌。</translation>
    </message>
    <message>
        <source>Match.</source>
        <translation>配对成功。</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>不是一对。</translation>
    </message>
    <message>
        <source>Guesses made: %1.</source>
        <translation>已尝试 %1 次。</translation>
    </message>
    <message>
        <source>Matches made: %1.</source>
        <translation>已找到 %1 对。</translation>
    </message>
    <message>
        <source>Row %1.</source>
        <translation>第 %1 行。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Turned back.</source>
        <translation>已翻回。</translation>
    </message>
    <message>
        <source>The pair leaves the table.</source>
        <translation>这对牌已移出牌桌。</translation>
    </message>
    <message>
        <source>All cards are face down. Pick a card.</source>
        <translation>所有牌都已盖上。请选一张牌。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>A place, then the card that was turned there.</extracomment>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>Pairs left: %1.</source>
        <translation>还剩 %1 对。</translation>
    </message>
    <message>
        <source>Column %1, %2, matched.</source>
        <translation>第 %1 列，%2，已配对。</translation>
    </message>
    <message>
        <source>Column %1, %2.</source>
        <translation>第 %1 列，%2。</translation>
    </message>
    <message>
        <source>Column %1, empty.</source>
        <translation>第 %1 列，空位。</translation>
    </message>
    <message>
        <source>Column %1, face down.</source>
        <translation>第 %1 列，未翻开。</translation>
    </message>
    <message>
        <source>Columns %1 to %2, empty.</source>
        <translation>第 %1 到 %2 列，空位。</translation>
    </message>
    <message>
        <source>Columns %1 to %2, face down.</source>
        <translation>第 %1 到 %2 列，未翻开。</translation>
    </message>
    <message>
        <source>All cards are face down.</source>
        <translation>所有牌都已盖上。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pair(s).</source>
        <translation>
            <numerusform>%1 有 %n 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>轮到 %1。</translation>
    </message>
    <message>
        <source>New round. %1 cards lie face up. Match each card with one of the other half, which begins in row %2.</source>
        <extracomment>%1 is a number of cards, at least 4, and %2 the number of a row.</extracomment>
        <translation>新回合。%1 张牌正面朝上。把每张牌与另一半中的一张配对，另一半从第 %2 行开始。</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>已放回。</translation>
    </message>
    <message>
        <source>Column %1, %2, picked.</source>
        <translation>第 %1 列，%2，已选中。</translation>
    </message>
    <message>
        <source>“%1” goes with “%2”.</source>
        <translation>“%1”与“%2”是一对。</translation>
    </message>
    <message>
        <source>All cards lie face up.</source>
        <translation>所有牌都正面朝上。</translation>
    </message>
    <message>
        <source>Your helper points: %1.</source>
        <translation>你的帮手指向：%1。</translation>
    </message>
</context>
<context>
    <name>cardmatch::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>填入当前牌局的编号</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>牌局编号(&amp;D)：</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>牌局编号是 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>This deck can no longer be played.</source>
        <translation>此牌组已无法使用。</translation>
    </message>
    <message>
        <source>P&amp;airs</source>
        <translation>对数(&amp;A)</translation>
    </message>
    <message>
        <source>M&amp;ore options</source>
        <translation>更多选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;This Deal: %1</source>
        <translation>本局(&amp;T)：%1</translation>
    </message>
    <message>
        <source>A &amp;match earns another turn</source>
        <translation>配对成功可再翻一次(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Exact pairs:</source>
        <translation>具体对数(&amp;E)：</translation>
    </message>
    <message>
        <source>Dea&amp;l of the Day</source>
        <translation>每日牌局(&amp;L)</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>正面朝上：无需记忆(&amp;U)</translation>
    </message>
    <message>
        <source>A&amp;s a team: all win together</source>
        <translation>组队：大家一起获胜(&amp;S)</translation>
    </message>
    <message>
        <source>In front of a class</source>
        <translation>课堂上</translation>
    </message>
    <message>
        <source>Di&amp;fferent backs for a deck&apos;s two sides</source>
        <translation>牌组两面使用不同牌背(&amp;F)</translation>
    </message>
    <message>
        <source>A game with different backs counts as helped, and sets no record.</source>
        <translation>使用不同牌背的游戏视为有辅助，不计入最佳纪录。</translation>
    </message>
    <message>
        <source>&amp;Number the cards</source>
        <translation>给牌编号(&amp;N)</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageFiles</name>
    <message>
        <source>This copy of Card Match was built without the web page. Install these Debian packages, and then build it again: %1</source>
        <translation>此 Card Match 构建时未包含网页。请安装以下 Debian 软件包，然后重新构建：%1</translation>
    </message>
    <message>
        <source>%1 already has a page that is not Card Match&apos;s. Choose an empty folder.</source>
        <translation>%1 中已有不属于 Card Match 的网页。请选择一个空文件夹。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PagePhoto</name>
    <message>
        <source>The picture %1 is damaged. Leave its pair out, or make the deck again.</source>
        <translation>图片 %1 已损坏。请去掉这一对，或重新制作牌组。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PageWriter</name>
    <message>
        <source>en</source>
        <extracomment>The BCP 47 tag of the language of this catalog.</extracomment>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>cardmatch::PairTable</name>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Type to fill a card. Tab and Enter move on, and F6 leaves the table.</source>
        <translation>直接输入即可填写一张牌。Tab 和回车移到下一格，F6 离开表格。</translation>
    </message>
    <message>
        <source>A card holds at most %L1 letters.</source>
        <translation>一张牌最多容纳 %L1 个字符。</translation>
    </message>
    <message>
        <source>&amp;Insert a Pair</source>
        <translation>插入对子(&amp;I)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>下移(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>已删除 %Ln 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cardmatch::Pause</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Paused. Click or press a key to go on.</source>
        <translation>已暂停。点击或按任意键继续。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PeopleMenu</name>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>添加成员(&amp;A)…</translation>
    </message>
    <message>
        <source>Pe&amp;ople</source>
        <translation>成员(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Name and Color…</source>
        <translation>名字和颜色(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove %1…</source>
        <translation>移除 %1(&amp;R)…</translation>
    </message>
    <message>
        <source>Now playing: %1.</source>
        <translation>当前玩家：%1。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove %1? Their records, unfinished games and all that they have learned are deleted too. This cannot be undone.</source>
        <translation>要移除 %1 吗？其纪录、未完成的游戏和全部学习进度也会删除，且无法撤销。</translation>
    </message>
</context>
<context>
    <name>cardmatch::Person</name>
    <message>
        <source>Me</source>
        <extracomment>The person who played before any others were added, until they give a name.</extracomment>
        <translation>我</translation>
    </message>
</context>
<context>
    <name>cardmatch::PersonDialog</name>
    <message>
        <source>Add a Person</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Name and Color</source>
        <translation>名字和颜色</translation>
    </message>
    <message>
        <source>Each person has their own records, unfinished games and pace. What has been played so far stays with “%1”.</source>
        <translation>每位成员都有自己的纪录、未完成的游戏和节奏。此前的游戏仍归“%1”所有。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;olor</source>
        <translation>颜色(&amp;O)</translation>
    </message>
    <message>
        <source>Someone has that name already.</source>
        <translation>已有人使用这个名字。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PictureReasons</name>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>无法读取；请检查其权限</translation>
    </message>
    <message>
        <source>its name is not valid text; rename it</source>
        <translation>文件名不是有效的文本；请重命名</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture</source>
        <translation>不是 JPEG、PNG、WebP、GIF、BMP、TIFF、SVG 或 HEIC 图片</translation>
    </message>
    <message>
        <source>a camera&apos;s raw file; export it as JPEG</source>
        <translation>相机的 RAW 文件；请导出为 JPEG</translation>
    </message>
    <message>
        <source>a damaged or incomplete picture</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>larger than the limit of %1 megapixels</source>
        <translation>超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>wider or taller than the limit of %L1 pixels</source>
        <translation>宽度或高度超过 %L1 像素的上限</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB for SVG</source>
        <translation>超过 SVG 的 %1 MB 上限</translation>
    </message>
    <message>
        <source>an SVG that needs other files; export it as PNG</source>
        <translation>依赖其他文件的 SVG；请导出为 PNG</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>太大，这台电脑的内存不够用</translation>
    </message>
    <message>
        <source>the library that reads this format is not available</source>
        <translation>读取这种格式所需的程序库不可用</translation>
    </message>
    <message>
        <source>libheif has no decoder for it; for HEIC, install libheif-plugin-libde265</source>
        <translation>libheif 没有相应的解码器；要读取 HEIC，请安装 libheif-plugin-libde265</translation>
    </message>
    <message>
        <source>a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG</source>
        <translation>TIFF 已损坏或类型无法读取；请导出为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>to read WebP and TIFF, install qt6-image-formats-plugins</source>
        <translation>要读取 WebP 和 TIFF，请安装 qt6-image-formats-plugins</translation>
    </message>
    <message>
        <source>this system&apos;s libheif is too old for it; install libheif 1.18 or later, or export the photo as JPEG</source>
        <translation>本系统的 libheif 太旧；请安装 libheif 1.18 或更高版本，或将照片导出为 JPEG</translation>
    </message>
    <message>
        <source>%1 goes past the limit of %2 pictures. Choose fewer.</source>
        <translation>%1 超出了 %2 张图片的上限。请少选一些。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files that are not pictures. Choose a smaller folder.</source>
        <translation>%1 中有超过 %2 个不是图片的文件。请选择较小的文件夹。</translation>
    </message>
    <message>
        <source>A deck can hold at most %L1 pictures.</source>
        <translation>一个牌组最多可有 %L1 张图片。</translation>
    </message>
    <message>
        <source>The pasted picture cannot be used: %1.</source>
        <translation>无法使用粘贴的图片：%1。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayerTitles</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A name that two players share, then the number of the seat.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Random computer</source>
        <translation>随机电脑</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>简单电脑</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>中等电脑</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>困难电脑</translation>
    </message>
    <message>
        <source>Greedy computer</source>
        <translation>贪心电脑</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>完美电脑</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>什么都不记</translation>
    </message>
    <message>
        <source>for small children</source>
        <translation>适合幼儿</translation>
    </message>
    <message>
        <source>forgets often</source>
        <translation>经常忘记</translation>
    </message>
    <message>
        <source>forgets little</source>
        <translation>很少忘记</translation>
    </message>
    <message>
        <source>never forgets</source>
        <translation>从不忘记</translation>
    </message>
    <message>
        <source>never forgets, and plans</source>
        <translation>从不忘记，还会谋划</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n pair(s)</source>
        <translation>
            <numerusform>%1：%n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersEditor</name>
    <message>
        <source>Player &amp;%1:</source>
        <translation>玩家 &amp;%1：</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A computer player, then a few words on how it plays.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>玩家 %1 的名字</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>玩家(&amp;Y)</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>帮手</translation>
    </message>
    <message>
        <source>Helper for player %1</source>
        <translation>玩家 %1 的帮手</translation>
    </message>
    <message>
        <source>Color of player %1: %2</source>
        <translation>玩家 %1 的颜色：%2</translation>
    </message>
    <message>
        <source>A helper points to cards that were shown before, until its player is well ahead.</source>
        <translation>帮手会指出之前翻开过的牌，直到该玩家明显领先为止。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PlayersStrip</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>cardmatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游戏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>When the time is up</source>
        <translation>时间到时</translation>
    </message>
    <message>
        <source>When the time is up, or I pick a card</source>
        <translation>时间到或我选牌时</translation>
    </message>
    <message>
        <source>Only when I pick a card</source>
        <translation>仅在我选牌时</translation>
    </message>
    <message>
        <source>No look</source>
        <translation>不预览</translation>
    </message>
    <message>
        <source>A game with a first look counts as helped, and sets no record.</source>
        <translation>使用预览的游戏视为有辅助，不计入最佳纪录。</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>The unit after a number of seconds.</extracomment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Follow the game&apos;s rule</source>
        <translation>按玩法规则</translation>
    </message>
    <message>
        <source>Stay on the table</source>
        <translation>留在牌桌上</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>移出牌桌</translation>
    </message>
    <message>
        <source>A &amp;miss turns back:</source>
        <translation>未配对的牌何时翻回(&amp;M)：</translation>
    </message>
    <message>
        <source>T&amp;ime for a miss:</source>
        <translation>未配对的牌显示时间(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;First look at all cards:</source>
        <translation>开局预览所有牌(&amp;F)：</translation>
    </message>
    <message>
        <source>M&amp;atched cards:</source>
        <translation>已配对的牌(&amp;A)：</translation>
    </message>
    <message>
        <source>Show a cloc&amp;k</source>
        <translation>显示计时器(&amp;K)</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>播放声音(&amp;S)</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>绿色绒布</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>颜色(&amp;O)：</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>语言(&amp;A)：</translation>
    </message>
    <message>
        <source>A change takes effect at the next start. Languages other than English are model-translated.</source>
        <translation>更改将在下次启动时生效。英语以外的语言由模型翻译。</translation>
    </message>
    <message>
        <source>Ca&amp;rds</source>
        <translation>纸牌(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hands</source>
        <translation>手部辅助(&amp;H)</translation>
    </message>
    <message>
        <source>Th&amp;eme of the playing cards:</source>
        <translation>扑克牌的牌面(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Names under pictures</source>
        <translation>在图片下显示名称(&amp;N)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Space, Enter or any click picks what is lit.</source>
        <translation>按空格、回车或任意点击即可选中亮起的项目。</translation>
    </message>
    <message>
        <source>One &amp;switch: light each row and card for:</source>
        <translation>单开关：每行和每张牌亮起(&amp;S)：</translation>
    </message>
    <message>
        <source>Pick by resting the p&amp;ointer for:</source>
        <translation>指针停留即选中(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;After a pick, ignore others for:</source>
        <translation>选牌后忽略其他操作(&amp;A)：</translation>
    </message>
    <message>
        <source>T&amp;wo switches, with no timer</source>
        <translation>两个开关，不计时(&amp;W)</translation>
    </message>
    <message>
        <source>Space or a right click moves the light, and Enter or a click picks.</source>
        <translation>空格键或右键移动高亮，回车键或单击进行选择。</translation>
    </message>
</context>
<context>
    <name>cardmatch::PrintDialog</name>
    <message>
        <source>With &amp;backs, for printing on both sides</source>
        <translation>带牌背，用于双面打印(&amp;B)</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>打印：%1</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>另存为 PDF(&amp;D)…</translation>
    </message>
    <message numerus="yes">
        <source>The whole deck, %n pair(s)</source>
        <translation>
            <numerusform>整个牌组，%n 对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board, %n pair(s)</source>
        <translation>
            <numerusform>当前牌桌，%n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck of more than %1 pairs is too large to print whole.</source>
        <translation>超过 %1 对的牌组太大，无法全部打印。</translation>
    </message>
    <message>
        <source>Small, %1 mm wide</source>
        <translation>小，宽 %1 毫米</translation>
    </message>
    <message>
        <source>Medium, %1 mm wide</source>
        <translation>中，宽 %1 毫米</translation>
    </message>
    <message>
        <source>Large, %1 mm wide</source>
        <translation>大，宽 %1 毫米</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>纸牌(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>纸张(&amp;A)：</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n sheet(s) of paper.</source>
        <translation>
            <numerusform>需要 %n 张纸。</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at actual size, and flip on the long edge.</source>
        <translation>请按实际大小打印，并沿长边翻转。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>无法打印这些牌。请检查打印机，或另存为 PDF。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在生成页面…</translation>
    </message>
    <message>
        <source>&amp;Light backs, which spare ink</source>
        <translation>浅色牌背，节省墨水(&amp;L)</translation>
    </message>
    <message>
        <source>Paper has no sound: a card that is only a sound shows its label.</source>
        <translation>纸张没有声音：只有声音的牌会显示其标签。</translation>
    </message>
    <message>
        <source>Nothing was printed. Choose pages that the preview has, in a form such as 1,3-4.</source>
        <translation>未打印任何内容。请选择预览中有的页面，格式如 1,3-4。</translation>
    </message>
    <message>
        <source>The pages are drawn. If nothing prints, look at the print queue.</source>
        <translation>页面已生成。如果没有打印出来，请查看打印队列。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Pre&amp;view page:</source>
        <translation>预览页面(&amp;V)：</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Follows the number of a page.</extracomment>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>The backs of cards %1 to %2</source>
        <translation>第 %1 至 %2 张牌的牌背</translation>
    </message>
    <message>
        <source>The faces of cards %1 to %2</source>
        <translation>第 %1 至 %2 张牌的牌面</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressChart</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>还没有可绘制的数据。</translation>
    </message>
    <message>
        <source>One game so far, with %1.</source>
        <translation>目前只有一局，成绩为 %1。</translation>
    </message>
    <message>
        <source>The earlier games average %1 and the later ones %2. The lowest is %3, the highest %4 and the latest %5.</source>
        <translation>前期各局平均为 %1，后期各局平均为 %2。最低 %3，最高 %4，最近一局 %5。</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>Points are averages</source>
        <translation>各点为平均值</translation>
    </message>
</context>
<context>
    <name>cardmatch::ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>First card</source>
        <translation>第一张牌</translation>
    </message>
    <message>
        <source>Second card</source>
        <translation>第二张牌</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>In how many rounds a word was answered so.</extracomment>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>cardmatch::RecordDialog</name>
    <message>
        <source>Record a Sound</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>Speak now, for up to %1 seconds.</source>
        <translation>请开始说话，最长 %1 秒。</translation>
    </message>
    <message>
        <source>No microphone was found. Connect one, or choose a sound file instead.</source>
        <translation>未找到麦克风。请连接麦克风，或改选一个声音文件。</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that the microphone is on, and speak again.</source>
        <translation>没有听到声音。请确认麦克风已打开，然后再说一次。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>The recording could not be saved (%1).</source>
        <translation>无法保存录音（%1）。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ResultWalk</name>
    <message>
        <source>The folder is empty.</source>
        <translation>文件夹是空的。</translation>
    </message>
    <message>
        <source>The folder has more than %L1 files.</source>
        <translation>文件夹中的文件超过 %L1 个。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewDialog</name>
    <message>
        <source>Review: %1, deal %2</source>
        <translation>复盘：%1，牌局 %2</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Previous Slip</source>
        <translation>上一个失误(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Slip</source>
        <translation>下一个失误(&amp;N)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The better card: %1.</source>
        <extracomment>%1 is a place, such as &quot;Row 2, column 5&quot;.</extracomment>
        <translation>更好的牌：%1。</translation>
    </message>
    <message>
        <source>Cards turned</source>
        <translation>已翻的牌</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>A name such as &quot;Par&quot;, its figure, and a sentence that explains it.</extracomment>
        <translation>%1：%2。%3</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewOpener</name>
    <message>
        <source>Review &amp;Last Game</source>
        <translation>复盘上一局(&amp;L)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>That game cannot be reviewed: its record is missing or damaged.</source>
        <translation>无法复盘这一局：其记录缺失或已损坏。</translation>
    </message>
    <message>
        <source>There is no game to review yet. Finish a game on your own first.</source>
        <translation>还没有可复盘的游戏。请先独自完成一局。</translation>
    </message>
    <message>
        <source>Your last game has no review, since only solo games have one. This is your latest solo game.</source>
        <translation>上一局没有复盘，因为只有单人游戏才有。这是你最近的一局单人游戏。</translation>
    </message>
    <message>
        <source>That game was played face up, so it has no review.</source>
        <translation>这一局是明牌玩的，所以没有复盘。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ReviewWords</name>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>It evened out.</source>
        <translation>好坏相抵。</translation>
    </message>
    <message>
        <source>Good luck</source>
        <translation>好运气</translation>
    </message>
    <message>
        <source>The cards fell your way.</source>
        <translation>翻到的牌对你有利。</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>坏运气</translation>
    </message>
    <message>
        <source>The cards fell badly for you.</source>
        <translation>翻到的牌对你不利。</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准次数</translation>
    </message>
    <message>
        <source>What perfect play needs after a first look.</source>
        <translation>预览后完美玩法所需的次数。</translation>
    </message>
    <message>
        <source>What perfect play needs on average.</source>
        <translation>完美玩法平均所需的次数。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>你的尝试次数</translation>
    </message>
    <message>
        <source>Forgetting cost %1, and finer points of strategy %2.</source>
        <translation>遗忘多花了 %1 次，策略细节多花了 %2 次。</translation>
    </message>
    <message>
        <source>All from forgetting cards that you had seen.</source>
        <translation>都是因为忘了见过的牌。</translation>
    </message>
    <message>
        <source>You forgot nothing. These are finer points of strategy.</source>
        <translation>你什么都没忘。这些只是策略细节。</translation>
    </message>
    <message>
        <source>None. You played perfectly.</source>
        <translation>没有。你玩得很完美。</translation>
    </message>
    <message>
        <source>The line starts at par, %1, and ends at your total, %2. It rises with slips and bad luck, and falls with good luck.</source>
        <translation>曲线从标准次数 %1 开始，到你的总次数 %2 结束。失误和坏运气使它上升，好运气使它下降。</translation>
    </message>
    <message>
        <source>The costliest slip was in guess %1.</source>
        <translation>代价最大的失误在第 %1 次尝试。</translation>
    </message>
    <message>
        <source>Before the first guess</source>
        <translation>第一次尝试之前</translation>
    </message>
    <message>
        <source>There is no slip in this game.</source>
        <translation>这一局没有失误。</translation>
    </message>
    <message>
        <source>Slips to learn from: %1.</source>
        <translation>值得总结的失误：%1 个。</translation>
    </message>
    <message>
        <source>The arrow keys step through it, card by card.</source>
        <translation>用方向键可以逐张查看。</translation>
    </message>
    <message>
        <source>It was a replay, so what you knew from before counts as luck.</source>
        <translation>这一局是重玩，所以你事先知道的都算作运气。</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>这一局使用了辅助。</translation>
    </message>
    <message>
        <source>Guess %1 of %2, first card</source>
        <translation>第 %1 次尝试（共 %2 次），第一张牌</translation>
    </message>
    <message>
        <source>Guess %1 of %2, second card</source>
        <translation>第 %1 次尝试（共 %2 次），第二张牌</translation>
    </message>
    <message>
        <source>%1: forgetting</source>
        <extracomment>%1 is &quot;Guess 3 of 40, first card&quot;.</extracomment>
        <translation>%1：遗忘</translation>
    </message>
    <message>
        <source>%1: a finer point</source>
        <translation>%1：策略细节</translation>
    </message>
    <message>
        <source>This slip cost less than a tenth of a guess.</source>
        <translation>这个失误的代价不到十分之一次尝试。</translation>
    </message>
    <message>
        <source>This slip cost %1 guesses on average.</source>
        <translation>这个失误平均多花 %1 次尝试。</translation>
    </message>
    <message>
        <source>Good luck saved you %1 guesses.</source>
        <translation>好运气帮你省了 %1 次尝试。</translation>
    </message>
    <message>
        <source>Bad luck cost you %1 guesses.</source>
        <translation>坏运气让你多花了 %1 次尝试。</translation>
    </message>
    <message>
        <source>You turned the %1.</source>
        <extracomment>In all of these sentences, %1 is the name of a card.</extracomment>
        <translation>你翻开了%1。</translation>
    </message>
    <message>
        <source>The %1 matched the %2.</source>
        <translation>%1与%2配对成功。</translation>
    </message>
    <message>
        <source>The %1 did not match the %2.</source>
        <translation>%1与%2不是一对。</translation>
    </message>
    <message>
        <source>The hand shows a better card.</source>
        <translation>小手指着一张更好的牌。</translation>
    </message>
    <message>
        <source>You had seen the %1 here, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>你%2在这里见过%1。</translation>
    </message>
    <message>
        <source>You had seen its partner too.</source>
        <translation>与它相配的牌你也见过。</translation>
    </message>
    <message>
        <source>You had already seen the %1, %2.</source>
        <extracomment>%2 is a time, such as &quot;6 guesses earlier&quot;.</extracomment>
        <translation>你%2已经见过%1。</translation>
    </message>
    <message>
        <source>in the first look</source>
        <translation>在预览时</translation>
    </message>
    <message>
        <source>in the guess before</source>
        <translation>在上一次尝试时</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses earlier</source>
        <translation>
            <numerusform>在 %n 次尝试之前</numerusform>
        </translation>
    </message>
    <message>
        <source>An eye marks each card that you had seen.</source>
        <translation>眼睛标记表示你已经见过的牌。</translation>
    </message>
    <message>
        <source>Well remembered. As in guess %1, this pair could have waited.</source>
        <translation>记得很好。和第 %1 次尝试一样，这一对可以留到以后。</translation>
    </message>
    <message>
        <source>You remembered this pair. Perfect play leaves it for later: two more cards that match it were still unseen, and either would then have matched at once.</source>
        <translation>你记住了这一对。完美的玩法会把它留到以后：还有两张能与它配对的牌没见过，翻到任何一张都能立刻配对。</translation>
    </message>
    <message>
        <source>The total you were heading for</source>
        <translation>当时预计的总次数</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>遗忘</translation>
    </message>
    <message>
        <source>Finer point</source>
        <translation>策略细节</translation>
    </message>
</context>
<context>
    <name>cardmatch::ShareDialog</name>
    <message>
        <source>Share as Web Page</source>
        <translation>分享为网页</translation>
    </message>
    <message>
        <source>&amp;Save Page…</source>
        <translation>保存网页(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Only “%1”</source>
        <translation>仅“%1”(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;All games and built-in decks</source>
        <translation>所有游戏和自带牌组(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Everyone gets deal %1 first</source>
        <translation>每个人都从牌局 %1 开始(&amp;E)</translation>
    </message>
    <message>
        <source>The page has all the pairs of this deck.</source>
        <translation>网页包含此牌组的全部牌对。</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures in it. Their metadata, such as where a photo was taken, is left out.</source>
        <translation>拿到文件的人也就拿到了其中的图片。拍摄地点等元数据不会包含在内。</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .html, so that browsers open it.</source>
        <translation>未保存。请选择以 .html 结尾的文件名，这样浏览器才能打开。</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>正在生成网页…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
        <source>Start in si&amp;mple mode, with only the cards</source>
        <translation>以简单模式开始，只显示牌(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save Package…</source>
        <translation>保存课件包(&amp;S)…</translation>
    </message>
    <message>
        <source>Add it to Moodle or a similar platform, which then shows each pupil&apos;s score.</source>
        <translation>把它添加到 Moodle 或类似平台，平台会显示每个学生的得分。</translation>
    </message>
    <message>
        <source>SCORM packages (*.zip)</source>
        <translation>SCORM 课件包 (*.zip)</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose a name that ends in .zip, so that platforms take it.</source>
        <translation>未保存任何内容。请选择以 .zip 结尾的名称，以便平台接受。</translation>
    </message>
    <message>
        <source>Whoever has the file has the pictures and sounds in it. Their metadata is left out.</source>
        <translation>拿到文件的人也就拿到了其中的图片和声音。它们的元数据不会包含在内。</translation>
    </message>
    <message>
        <source>You get one file to send, or to put on a website. It plays in a browser, with nothing to install. An iPhone or iPad needs a website or a link.</source>
        <translation>你会得到一个文件，可以发送或放到网站上。它在浏览器中运行，无需安装。iPhone 或 iPad 需要通过网站或链接打开。</translation>
    </message>
    <message>
        <source>&amp;Link…</source>
        <translation>链接(&amp;L)…</translation>
    </message>
    <message>
        <source>The page is the whole app: the games, the built-in decks, and making decks.</source>
        <translation>该网页就是完整的应用：各种游戏、内置牌组以及牌组制作。</translation>
    </message>
    <message>
        <source>As &amp;homework</source>
        <translation>作为作业(&amp;H)</translation>
    </message>
    <message>
        <source>Set “%1” as Homework</source>
        <translation>将“%1”布置为作业</translation>
    </message>
    <message>
        <source>For a school &amp;platform (SCORM)</source>
        <translation>用于学校平台 (SCORM)(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Message to pupils:</source>
        <translation>给学生的留言(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Due:</source>
        <translation>截止日期(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;New words a day:</source>
        <translation>每天的新词数(&amp;N)：</translation>
    </message>
    <message>
        <source>Pa&amp;rt:</source>
        <translation>部分(&amp;R)：</translation>
    </message>
    <message>
        <source>Pupils send you their results. Drop those on this window, and the class book has them.</source>
        <translation>学生会把结果发给你。把它们拖到此窗口，即可记入班级记录册。</translation>
    </message>
    <message>
        <source>Face &amp;up: no memory needed</source>
        <translation>正面朝上：无需记忆(&amp;U)</translation>
    </message>
</context>
<context>
    <name>cardmatch::SharingWords</name>
    <message>
        <source>A link holds only a deck of words, with no pictures or sounds. Save this as a page, and send that file.</source>
        <translation>链接只能容纳文字牌组，不能带图片或声音。请保存为网页并发送该文件。</translation>
    </message>
    <message>
        <source>This deck is too long for a link. Save it as a page and send that file, or share it in parts.</source>
        <translation>此牌组太长，无法做成链接。请保存为网页并发送该文件，或分几部分分享。</translation>
    </message>
    <message>
        <source>Give the whole address of the site that has Card Match, starting with https://.</source>
        <translation>请输入放有 Card Match 的网站的完整地址，以 https:// 开头。</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Ask for it again, and open all of it.</source>
        <translation>此链接不完整或已损坏。请重新索取并完整打开。</translation>
    </message>
    <message>
        <source>This link is from a newer version of Card Match. Go online, and load this page again.</source>
        <translation>此链接来自更新版本的 Card Match。请联网后重新加载此网页。</translation>
    </message>
    <message>
        <source>%1 is too large. A deck file holds up to %2 pairs, %3 pictures and %4 MB of text.</source>
        <translation>%1 太大。一个牌组文件最多容纳 %2 对牌、%3 张图片和 %4 MB 文字。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Card Match. Update the game to open it.</source>
        <translation>%1 来自更新版本的 Card Match。请更新游戏后再打开。</translation>
    </message>
    <message>
        <source>%1 holds no deck that can be read. Export it again.</source>
        <translation>%1 中没有可读取的牌组。请重新导出。</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than its own size.</source>
        <translation>%1 解压后远大于其自身大小。</translation>
    </message>
    <message>
        <source>The page would be about %1, and the limit is %2. Split the deck into smaller ones, and share each by itself.</source>
        <translation>网页大小约为 %1，而上限是 %2。请把牌组拆成几个较小的，再分别分享。</translation>
    </message>
    <message>
        <source>Now add it to a course as a SCORM package, without unpacking it.</source>
        <translation>现在请将它作为 SCORM 包添加到课程中，不要解压。</translation>
    </message>
    <message>
        <source>Now attach it to a message, or put it on a website.</source>
        <translation>现在请把它附在消息中，或放到网站上。</translation>
    </message>
    <message>
        <source>A school platform keeps the progress of only %1 words, so this deck takes %2 packages. Save each part, and add each to the course.</source>
        <translation>学校平台只能保存 %1 个词的进度，所以这个牌组需要 %2 个包。请保存每一部分，并分别添加到课程中。</translation>
    </message>
    <message>
        <source>The game starts once it has loaded. If it does not, this is only a preview or a part of it: save the whole file, and open it in a web browser with JavaScript switched on.</source>
        <translation>游戏加载完成后即会开始。如果没有开始，说明这只是预览或文件不完整：请保存完整的文件，并在已启用 JavaScript 的浏览器中打开。</translation>
    </message>
</context>
<context>
    <name>cardmatch::SideDelegate</name>
    <message>
        <source>What goes with it?</source>
        <translation>和什么配对？</translation>
    </message>
    <message>
        <source>Type, paste, or drop a picture or a sound</source>
        <translation>输入、粘贴，或放入图片或声音</translation>
    </message>
    <message>
        <source>Another pair</source>
        <translation>再加一对</translation>
    </message>
</context>
<context>
    <name>cardmatch::Speaker</name>
    <message>
        <source>No loudspeaker was found, so the cards are silent.</source>
        <translation>未找到扬声器，因此牌不会发声。</translation>
    </message>
    <message>
        <source>This computer has no voice, so the cards are not read aloud.</source>
        <translation>这台电脑没有语音，因此不会朗读牌面。</translation>
    </message>
    <message>
        <source>This computer has no voice for %1, so those cards are not read aloud.</source>
        <translation>这台电脑没有 %1 的语音，因此不会朗读这些牌。</translation>
    </message>
    <message>
        <source>The sound of a card is missing, or cannot be played on this computer.</source>
        <translation>某张牌的声音缺失，或无法在这台电脑上播放。</translation>
    </message>
    <message>
        <source>These cards have sounds. Press Ctrl+M to hear them.</source>
        <translation>这些牌带有声音。按 Ctrl+M 即可听到。</translation>
    </message>
</context>
<context>
    <name>cardmatch::Staging</name>
    <message>
        <source>No folder for the pictures and sounds could be made in %1 (%2).</source>
        <translation>无法在 %1 中创建存放图片和声音的文件夹（%2）。</translation>
    </message>
    <message>
        <source>The pictures and sounds could not be copied to %1 (%2), so a saved game will lack them unless you keep the deck.</source>
        <translation>无法将图片和声音复制到 %1（%2）。除非保留这个牌组，否则保存的游戏将缺少它们。</translation>
    </message>
</context>
<context>
    <name>cardmatch::StatisticsDialog</name>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Guesses per game</source>
        <translation>每局尝试次数</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的游戏</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>玩法(&amp;B)：</translation>
    </message>
    <message>
        <source>Played: %L1</source>
        <translation>已玩局数：%L1</translation>
    </message>
    <message>
        <source>Replays and games with help set no record.</source>
        <translation>重玩和有辅助的游戏不计入最佳纪录。</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n guesses</source>
        <translation>
            <numerusform>最佳：%n 次尝试</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %L1</source>
        <translation>平均：%L1</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>最快：%1</translation>
    </message>
    <message>
        <source>Replay with help, no record</source>
        <translation>重玩且有辅助，不计纪录</translation>
    </message>
    <message>
        <source>Replay, no record</source>
        <translation>重玩，不计纪录</translation>
    </message>
    <message>
        <source>With help, no record</source>
        <translation>有辅助，不计纪录</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>还没有完成过游戏。</translation>
    </message>
    <message>
        <source>Export All Finished Games</source>
        <translation>导出所有已完成的游戏</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder or make room.</source>
        <translation>无法写入 %1（%2）。请选择其他文件夹或腾出空间。</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <translation>每局失误</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;hart:</source>
        <translation>图表(&amp;H)：</translation>
    </message>
    <message>
        <source>%1, together</source>
        <extracomment>A game, as played by several people or by the computer.</extracomment>
        <translation>%1，一起玩</translation>
    </message>
    <message>
        <source>%1 played alone</source>
        <translation>%1 独自游戏</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, then the number of pairs won.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>正在复盘各局游戏…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Statistics: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>统计：%1</translation>
    </message>
    <message>
        <source>%1 won together</source>
        <translation>%1一起获胜</translation>
    </message>
</context>
<context>
    <name>cardmatch::StorageNotice</name>
    <message>
        <source>A stored file was damaged. It is kept whole as %1.</source>
        <translation>有一个已保存的文件损坏了，已原样保留为 %1。</translation>
    </message>
    <message>
        <source>A stored file is from a newer version of Card Match. It is kept whole as %1.</source>
        <translation>有一个已保存的文件来自更新版本的 Card Match，已原样保留为 %1。</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). It is left as it is.</source>
        <translation>无法读取 %1（%2）。该文件保持不变。</translation>
    </message>
    <message>
        <source>Some games in %1 are from a newer version of Card Match. They are left as they are.</source>
        <translation>%1 中有些游戏来自更新版本的 Card Match，它们将保持不变。</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer version, and could not be kept aside (%2). It is left as it is.</source>
        <translation>%1 已损坏或来自更新的版本，且无法另行保留（%2）。该文件保持不变。</translation>
    </message>
    <message>
        <source>Could not save to %1 (%2).</source>
        <translation>无法保存到 %1（%2）。</translation>
    </message>
    <message>
        <source>Your preferences are back to their defaults.</source>
        <translation>你的首选项已恢复为默认值。</translation>
    </message>
    <message>
        <source>Unfinished games that could not be read cannot be continued.</source>
        <translation>无法读取的未完成游戏不能继续。</translation>
    </message>
    <message>
        <source>That deck is missing from your library.</source>
        <translation>你的牌库中缺少该牌组。</translation>
    </message>
    <message>
        <source>Games that could not be read are missing from the statistics.</source>
        <translation>无法读取的游戏未计入统计。</translation>
    </message>
    <message>
        <source>Unless that is put right, your changes to the preferences end when you quit.</source>
        <translation>如果不解决，你对首选项的更改将在退出时丢失。</translation>
    </message>
    <message>
        <source>No game is lost, and saving is tried again.</source>
        <translation>游戏不会丢失，稍后会再次尝试保存。</translation>
    </message>
    <message>
        <source>Your decks are as they were.</source>
        <translation>你的牌组保持原样。</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest games are lost when you quit. Statistics can export the finished ones.</source>
        <translation>如果不解决，你最近的游戏将在退出时丢失。可以在“统计”中导出已完成的游戏。</translation>
    </message>
    <message>
        <source>Your latest games wait in %1 until that is put right. The system may empty that folder, for example at a restart.</source>
        <translation>在问题解决前，你最近的游戏暂存在 %1。系统可能会清空该文件夹，例如在重启时。</translation>
    </message>
    <message>
        <source>People who could not be read are missing from the list. Their games are kept.</source>
        <translation>无法读取的成员不在列表中。他们的游戏记录仍然保留。</translation>
    </message>
    <message>
        <source>The game and the sizes that you last chose are forgotten.</source>
        <translation>上次选择的游戏和大小已丢失。</translation>
    </message>
    <message>
        <source>The stored list of people is as it was.</source>
        <translation>已保存的成员列表没有变化。</translation>
    </message>
    <message>
        <source>Rounds that could not be read are missing from your progress.</source>
        <translation>无法读取的回合不会计入你的进度。</translation>
    </message>
    <message>
        <source>Unless that is put right, your latest rounds are lost when you quit.</source>
        <translation>如果不解决，退出时你最近的回合将会丢失。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>Not for the game that matches by color</source>
        <translation>不适用于“同色”玩法</translation>
    </message>
    <message>
        <source>Built in, with four colors, for low vision</source>
        <translation>内置，四色，适合低视力玩家</translation>
    </message>
    <message>
        <source>From KDE</source>
        <translation>来自 KDE</translation>
    </message>
    <message>
        <source>From GNOME</source>
        <translation>来自 GNOME</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>This theme cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>无法使用这套牌面。%1</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The theme “%1” is not installed, so the built-in one is shown.</source>
        <translation>牌面“%1”未安装，已改用内置牌面。</translation>
    </message>
    <message>
        <source>The theme “%1” cannot be drawn, so the built-in one is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>牌面“%1”无法绘制，已改用内置牌面。%2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in theme.</source>
        <translation>“%1”的花色不是红黑两色，因此本玩法使用内置牌面。</translation>
    </message>
</context>
<context>
    <name>cardmatch::Tutor</name>
    <message>
        <source>&amp;Learn This Deck</source>
        <translation>学习此牌组(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Progress…</source>
        <translation>进度(&amp;P)…</translation>
    </message>
    <message>
        <source>First choose a deck whose pairs have two different sides, such as a word list.</source>
        <translation>请先选择一个每对两张牌不同的牌组，例如单词表。</translation>
    </message>
</context>
<context>
    <name>cardmatch::UnusableSound</name>
    <message>
        <source>The sound %1 cannot be used: %2.</source>
        <translation>无法使用声音 %1：%2。</translation>
    </message>
    <message>
        <source>not a WAV, MP3, Ogg or M4A sound</source>
        <translation>不是 WAV、MP3、Ogg 或 M4A 声音</translation>
    </message>
    <message>
        <source>a damaged or incomplete sound</source>
        <translation>声音已损坏或不完整</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>cannot be read; check its permissions</source>
        <translation>无法读取；请检查其权限</translation>
    </message>
    <message>
        <source>longer than the limit of %1 seconds</source>
        <translation>超过 %1 秒的上限</translation>
    </message>
    <message>
        <source>past the limit of %1 sounds or %2 MB in one deck</source>
        <translation>超出每个牌组 %1 个声音或 %2 MB 的上限</translation>
    </message>
</context>
<context>
    <name>cardmatch::WriteError</name>
    <message>
        <source>%1 could not be written (%2).</source>
        <translation>无法写入 %1（%2）。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ZipReader</name>
    <message>
        <source>%1 holds too many files.</source>
        <translation>%1 包含的文件太多。</translation>
    </message>
    <message>
        <source>%1 is too large: a part of it unpacks to more than %2.</source>
        <translation>%1 太大：其中一部分解压后超过 %2。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or copy it again.</source>
        <translation>%1 已损坏或不完整。请重新保存或复制。</translation>
    </message>
</context>
</TS>
