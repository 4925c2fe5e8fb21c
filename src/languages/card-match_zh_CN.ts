<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
</context>
<context>
    <name>cardmatch::GameKeeper</name>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>统计(&amp;S)…</translation>
    </message>
    <message>
        <source>There is no unfinished game to continue, so this is a new one.</source>
        <translation>没有未完成的游戏，已为你开始新的一局。</translation>
    </message>
    <message>
        <source>%1, after guess %2</source>
        <translation>%1，已尝试 %2 次</translation>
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
</context>
<context>
    <name>cardmatch::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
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
</context>
<context>
    <name>cardmatch::MainWindow</name>
    <message numerus="yes">
        <source>You found all %1 pairs in %n guesses.</source>
        <translation>
            <numerusform>你用 %n 次尝试找出了全部 %1 对牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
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
</context>
<context>
    <name>cardmatch::Narrator</name>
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
        <source>&amp;This Deal</source>
        <translation>当前牌局(&amp;T)</translation>
    </message>
    <message>
        <source>Fill in the number of the deal on the table</source>
        <translation>填入当前牌局的编号</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>玩法(&amp;G)：</translation>
    </message>
    <message>
        <source>P&amp;airs:</source>
        <translation>对数(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>牌局编号(&amp;D)：</translation>
    </message>
    <message>
        <source>A deal is a whole number from 1 to %1.</source>
        <translation>牌局编号是 1 到 %1 之间的整数。</translation>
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
        <source>&amp;Number the rows and columns</source>
        <translation>显示行号和列号(&amp;N)</translation>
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
        <source>&amp;Deck:</source>
        <translation>牌面(&amp;D)：</translation>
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
    <name>cardmatch::ResultPanel</name>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
</context>
<context>
    <name>cardmatch::ScoreBar</name>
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
        <source>Could not save to %1 (%2). Play on: saving is tried again until you quit.</source>
        <translation>无法保存到 %1（%2）。请继续玩，退出前会不断重试保存。</translation>
    </message>
</context>
<context>
    <name>cardmatch::ThemePicker</name>
    <message>
        <source>This deck cannot be used. %1</source>
        <extracomment>%1 is a sentence that gives the reason.</extracomment>
        <translation>无法使用这套牌面。%1</translation>
    </message>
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
</context>
<context>
    <name>cardmatch::ThemeSwitcher</name>
    <message>
        <source>The deck “%1” is not installed, so the built-in deck is shown.</source>
        <translation>牌面“%1”未安装，已改用内置牌面。</translation>
    </message>
    <message>
        <source>The deck “%1” cannot be drawn, so the built-in deck is shown. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>牌面“%1”无法绘制，已改用内置牌面。%2</translation>
    </message>
    <message>
        <source>The suits of “%1” are not red and black, so this game uses the built-in deck.</source>
        <translation>“%1”的花色不是红黑两色，因此本玩法使用内置牌面。</translation>
    </message>
</context>
<context>
    <name>cardmatch::WindowMenus</name>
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
        <source>Deal of the Da&amp;y</source>
        <translation>每日牌局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Play a deal by its number</source>
        <translation>按编号选择牌局</translation>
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
        <source>&amp;Sounds</source>
        <translation>声音(&amp;S)</translation>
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
        <source>Deal %1</source>
        <translation>牌局 %1</translation>
    </message>
</context>
</TS>
