<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BreakpointsView</name>
    <message>
        <source>Kind of breakpoint</source>
        <translation>断点类型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected breakpoint (Delete)</source>
        <translation>移除所选断点 (Delete)</translation>
    </message>
    <message>
        <source>Where to break</source>
        <translation>中断位置</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Add a breakpoint here, click a line number or a pc in the code, or right-click a field or a class.</source>
        <translation>在此添加断点，或单击代码中的行号或 pc，或右击字段或类。</translation>
    </message>
</context>
<context>
    <name>ClassFileList</name>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Class files</source>
        <translation>Class 文件</translation>
    </message>
</context>
<context>
    <name>ClassFileStructure</name>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退 (Alt+Left)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>前进 (Alt+Right)</translation>
    </message>
    <message>
        <source>Search; Enter finds the next</source>
        <translation>搜索；按 Enter 查找下一个</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Open a class file, a jar or a folder.</source>
        <translation>请打开 Class 文件、jar 或文件夹。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Nothing printed yet</source>
        <translation>尚无输出</translation>
    </message>
    <message>
        <source>The File menu can save them to disk</source>
        <translation>可通过“文件”菜单保存到磁盘</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Type and press Enter</source>
        <translation>输入后按 Enter</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>End the input, as Ctrl+D does in a terminal</source>
        <translation>结束输入，相当于在终端中按 Ctrl+D</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>TikZ picture</source>
        <translation>TikZ 图形</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>LaTeX 文档</translation>
    </message>
    <message>
        <source>PNG sc&amp;ale</source>
        <translation>PNG 倍率(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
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
        <source>Print</source>
        <translation>黑白打印</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>贴合图形</translation>
    </message>
    <message>
        <source>16:9 slide</source>
        <translation>16:9 幻灯片</translation>
    </message>
    <message>
        <source>Capt&amp;ion</source>
        <translation>图注(&amp;I)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The step’s sentence</source>
        <translation>本步的解说</translation>
    </message>
    <message>
        <source>My own text</source>
        <translation>自定义文字</translation>
    </message>
    <message>
        <source>Caption text</source>
        <translation>图注文字</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Leave &amp;blank</source>
        <translation>留空(&amp;B)</translation>
    </message>
    <message>
        <source>Click texts in the picture</source>
        <translation>单击图中的文字</translation>
    </message>
    <message>
        <source>Makes a worksheet and its answer sheet. Put commas between the texts; * and ? are wildcards, and “numbers” stands for all numbers.</source>
        <translation>生成练习题及其答案。各项文字以英文逗号分隔；* 和 ? 是通配符，“numbers”代表所有数字。</translation>
    </message>
    <message>
        <source>Show the a&amp;nswers</source>
        <translation>显示答案(&amp;N)</translation>
    </message>
    <message>
        <source>A page for each chan&amp;ge</source>
        <translation>每次变化一页(&amp;G)</translation>
    </message>
    <message>
        <source>F&amp;rom step</source>
        <translation>起始步(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;o step</source>
        <translation>结束步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A page for &amp;each stage</source>
        <translation>每个阶段一页(&amp;E)</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一节</translation>
    </message>
    <message>
        <source>The stop before (Page Up)</source>
        <translation>上一节 (Page Up)</translation>
    </message>
    <message>
        <source>Go on (Page Down)</source>
        <translation>继续 (Page Down)</translation>
    </message>
    <message>
        <source>Text of the lesson</source>
        <translation>课程正文</translation>
    </message>
</context>
<context>
    <name>MachineDialog</name>
    <message>
        <source>Machine</source>
        <translation>虚拟机</translation>
    </message>
    <message>
        <source>The program starts again with these choices.</source>
        <translation>程序将按这些设置重新开始。</translation>
    </message>
    <message>
        <source>&amp;Main class</source>
        <translation>主类(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;rguments</source>
        <translation>参数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;JDK</source>
        <translation>&amp;JDK</translation>
    </message>
    <message>
        <source>&amp;Object model</source>
        <translation>对象模型(&amp;O)</translation>
    </message>
    <message>
        <source>As the JDK has it</source>
        <translation>与 JDK 一致</translation>
    </message>
    <message>
        <source>&amp;Allocator</source>
        <translation>分配器(&amp;A)</translation>
    </message>
    <message>
        <source>Heap &amp;starts at</source>
        <translation>堆初始大小(&amp;S)</translation>
    </message>
    <message>
        <source>and may &amp;grow to</source>
        <translation>堆最大容量(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>随机种子(&amp;E)</translation>
    </message>
    <message>
        <source>Decides identity hashes and where threads switch. With 0 they take long turns in order; any other seed gives short turns at random.</source>
        <translation>决定对象的哈希码和线程切换的位置。为 0 时各线程按顺序轮流，时间片较长；其他种子则随机切换，时间片较短。</translation>
    </message>
    <message>
        <source>&amp;History may take</source>
        <translation>历史记录上限(&amp;H)</translation>
    </message>
    <message>
        <source>With less, the whole run can still be gone back to, but more slowly.</source>
        <translation>上限较小时仍可回到任何一步，只是较慢。</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>jvmscope</source>
        <translation>jvmscope</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>JDK, object model, allocator and heap size</source>
        <translation>JDK、对象模型、分配器和堆大小</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What this step does</source>
        <translation>这一步做什么</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Save the program’s files…</source>
        <translation>保存程序写出的文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Breakpoints…</source>
        <translation>断点(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>回到起点(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation>Ctrl+Home</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>跳到某一步(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Collect garbage now</source>
        <translation>立即进行垃圾收集(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Machine…</source>
        <translation>虚拟机(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Unfold the &amp;JDK</source>
        <translation>展开 JDK(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Find a class</source>
        <translation>查找类</translation>
    </message>
    <message>
        <source>find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Fill the window, or go back</source>
        <translation>占满窗口或还原</translation>
    </message>
    <message>
        <source>Maximize</source>
        <translation>最大化</translation>
    </message>
</context>
<context>
    <name>ProblemDialog</name>
    <message>
        <source>jvmscope</source>
        <translation>jvmscope</translation>
    </message>
</context>
<context>
    <name>SceneDialog</name>
    <message>
        <source>Save scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Whoever gets the scene can read all of this. It gives the program no access to files.</source>
        <translation>拿到场景的人可以看到以下全部内容。场景不会赋予程序任何文件访问权限。</translation>
    </message>
    <message>
        <source>What the scene will contain</source>
        <translation>场景将包含的内容</translation>
    </message>
    <message>
        <source>Include the &amp;sources</source>
        <translation>包含源码(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add files that the program reads…</source>
        <translation>添加程序要读取的文件(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>SourceEditor</name>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Go back to the text on disk</source>
        <translation>恢复为磁盘上的内容</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>源码文本</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a lesson of your own…</source>
        <translation>打开自己的课程…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Back to the program</source>
        <translation>返回程序</translation>
    </message>
    <message>
        <source>Open Java sources, class files, a jar or a scene, or drop them on this window.</source>
        <translation>请打开 Java 源文件、Class 文件、jar 或场景，也可把它们拖入本窗口。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 locks, and takes the bias</source>
        <translation>%1 加锁，并获得偏向</translation>
    </message>
    <message>
        <source>%1 revokes the bias</source>
        <translation>%1 撤销偏向</translation>
    </message>
    <message>
        <source>%1 locks</source>
        <translation>%1 加锁</translation>
    </message>
    <message>
        <source>%1 unlocks</source>
        <translation>%1 解锁</translation>
    </message>
    <message>
        <source>%1 inflates the lock</source>
        <translation>%1 使锁膨胀</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 阻塞</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <translation>%1 等待</translation>
    </message>
    <message>
        <source>%1 asks for the hash</source>
        <translation>%1 获取哈希码</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>%1 does not exist at this step.</source>
        <translation>%1 在这一步不存在。</translation>
    </message>
    <message>
        <source>%1 was made before the program started.</source>
        <translation>%1 在程序启动前就已创建。</translation>
    </message>
    <message>
        <source>%1 is born here.</source>
        <translation>%1 在此创建。</translation>
    </message>
    <message>
        <source>A collection moves %1 from %2 to %3 here.</source>
        <translation>垃圾收集在此把 %1 从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 has not moved since its birth.</source>
        <translation>%1 自创建以来没有移动过。</translation>
    </message>
    <message>
        <source>%1 does not move up to step %2, as far as the run has come.</source>
        <translation>截至目前运行到的第 %2 步，%1 没有再移动。</translation>
    </message>
    <message>
        <source>%1 is collected without moving again.</source>
        <translation>%1 直到被回收都没有再移动。</translation>
    </message>
    <message>
        <source>%1 is still reachable at step %2, as far as the run has come.</source>
        <translation>截至目前运行到的第 %2 步，%1 仍然可达。</translation>
    </message>
    <message>
        <source>%1 becomes garbage here.</source>
        <translation>%1 在此成为垃圾。</translation>
    </message>
    <message>
        <source>%1 is not collected up to step %2, as far as the run has come.</source>
        <translation>截至目前运行到的第 %2 步，%1 尚未被回收。</translation>
    </message>
    <message>
        <source>A collection frees %1 here.</source>
        <translation>垃圾收集在此回收 %1。</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Position in the run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Type a step and press Enter</source>
        <translation>输入步数后按 Enter</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
</context>
<context>
    <name>jvmscope::Bookmarks</name>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Bookmark this step…</source>
        <translation>为这一步添加书签(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Remove this bookmark</source>
        <translation>移除此书签(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous bookmark</source>
        <translation>上一个书签(&amp;P)</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>A note for step %1:</source>
        <translation>第 %1 步的备注：</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>jvmscope::Classroom</name>
    <message>
        <source>Save and rerun</source>
        <translation>保存并重新运行</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>&amp;Lessons and recent files</source>
        <translation>课程和最近的文件(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;dit the source</source>
        <translation>编辑源码(&amp;D)</translation>
    </message>
    <message>
        <source>Save s&amp;cene…</source>
        <translation>保存场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save, compile, and run to the first breakpoint (Ctrl+S)</source>
        <translation>保存、编译并运行到第一个断点 (Ctrl+S)</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reloading keeps the breakpoints.</source>
        <translation>磁盘上的 %1 已更改。重新载入会保留断点。</translation>
    </message>
</context>
<context>
    <name>jvmscope::ConsoleView</name>
    <message>
        <source>Files changed in memory: %1</source>
        <translation>内存中已更改的文件：%1</translation>
    </message>
</context>
<context>
    <name>jvmscope::EncodingMenu</name>
    <message>
        <source>Source e&amp;ncoding</source>
        <translation>源文件编码(&amp;N)</translation>
    </message>
</context>
<context>
    <name>jvmscope::ExportDialog</name>
    <message>
        <source>Export “%1”</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>Drag the picture into your slides, or copy it.</source>
        <translation>可把图直接拖入幻灯片，或复制它。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何文件。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1: %2 pages.</source>
        <translation>已保存 %1，共 %2 页。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>jvmscope::HeapControls</name>
    <message>
        <source>Make it fill</source>
        <translation>让堆填满</translation>
    </message>
    <message>
        <source>Find a heap size at which the lanes differ, and go there</source>
        <translation>找出能让各分配器表现不同的堆大小，并跳到那里</translation>
    </message>
    <message>
        <source>The stage before (Alt+Left)</source>
        <translation>上一阶段 (Alt+Left)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Go through the last allocation or collection, stage by stage</source>
        <translation>逐阶段回看最近一次分配或垃圾收集</translation>
    </message>
    <message>
        <source>The next stage (Alt+Right)</source>
        <translation>下一阶段 (Alt+Right)</translation>
    </message>
    <message>
        <source>Collect now</source>
        <translation>立即收集</translation>
    </message>
    <message>
        <source>Collect all lanes at this step</source>
        <translation>在这一步对所有分配器进行垃圾收集</translation>
    </message>
    <message>
        <source>The size of the heap</source>
        <translation>堆的大小</translation>
    </message>
    <message>
        <source>Lanes ▾</source>
        <translation>分配器 ▾</translation>
    </message>
    <message>
        <source>The allocators to compare</source>
        <translation>要比较的分配器</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>显示 ▾</translation>
    </message>
    <message>
        <source>Colours and plots</source>
        <translation>颜色和图表</translation>
    </message>
    <message>
        <source>May grow</source>
        <translation>允许扩展</translation>
    </message>
    <message>
        <source>References through handles</source>
        <translation>通过句柄访问对象</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>jvmscope::LessonPanel</name>
    <message>
        <source>This stop cannot be shown: %1</source>
        <translation>无法显示这一节：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一节</translation>
    </message>
    <message>
        <source>The machine says: %1</source>
        <translation>虚拟机的答案：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>You said: %1
The machine says: %2</source>
        <translation>你的答案：%1
虚拟机的答案：%2</translation>
    </message>
</context>
<context>
    <name>jvmscope::LessonPlayer</name>
    <message>
        <source>its program is not open</source>
        <translation>它的程序没有打开</translation>
    </message>
</context>
<context>
    <name>jvmscope::MachineDialog</name>
    <message>
        <source>Give a size from 256 B to 3072 MB, such as 512 or 4k.</source>
        <translation>请给出 256 B 到 3072 MB 之间的大小，例如 512 或 4k。</translation>
    </message>
    <message>
        <source>The heap cannot start above its limit.</source>
        <translation>堆的初始大小不能超过最大容量。</translation>
    </message>
</context>
<context>
    <name>jvmscope::MainWindow</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Class files</source>
        <translation>Class 文件</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Programs and scenes (*.class *.java *.jar *.war *.jmod *.jvmscene);;All files (*)</source>
        <translation>程序和场景 (*.class *.java *.jar *.war *.jmod *.jvmscene);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>%1 – jvmscope</source>
        <translation>%1 – jvmscope</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>JVMS §%1</source>
        <translation>JVMS §%1</translation>
    </message>
    <message>
        <source>Machine…</source>
        <translation>虚拟机…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Main class</source>
        <translation>主类</translation>
    </message>
    <message>
        <source>Several classes have a main method. Which one should run?</source>
        <translation>多个类都有 main 方法。要运行哪一个？</translation>
    </message>
    <message>
        <source>The program has made these changes in memory only. Make them on disk?</source>
        <translation>程序的这些更改目前只在内存中。要写入磁盘吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>jvmscope::OpeningProgress</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>jvmscope::Presenter</name>
    <message>
        <source>&amp;Normal text size</source>
        <translation>默认文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;xt panel</source>
        <translation>下一个面板(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Maximize or restore the panel</source>
        <translation>最大化或还原面板(&amp;M)</translation>
    </message>
    <message>
        <source>Enlarge the panel</source>
        <translation>放大面板</translation>
    </message>
    <message>
        <source>Shrink the panel</source>
        <translation>缩小面板</translation>
    </message>
    <message>
        <source>&amp;Export the panel…</source>
        <translation>导出面板(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
</context>
<context>
    <name>jvmscope::SceneDialog</name>
    <message>
        <source>Files that the program reads</source>
        <translation>程序要读取的文件</translation>
    </message>
    <message>
        <source>Scenes (*.jvmscene)</source>
        <translation>场景 (*.jvmscene)</translation>
    </message>
</context>
<context>
    <name>jvmscope::SceneKeeper</name>
    <message>
        <source>Gathering the scene…</source>
        <translation>正在收集场景…</translation>
    </message>
    <message>
        <source>Running to the scene’s moment…</source>
        <translation>正在运行到场景所在的时刻…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>jvmscope::SeriesJob</name>
    <message>
        <source>Going through the steps…</source>
        <translation>正在逐步执行…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在绘制页面…</translation>
    </message>
</context>
<context>
    <name>jvmscope::Session</name>
    <message>
        <source>Open class files, a folder, a jar or Java sources, or drop them on this window.</source>
        <translation>请打开 Class 文件、文件夹、jar 或 Java 源文件，也可把它们拖入本窗口。</translation>
    </message>
    <message>
        <source>Searching the run. Pause gives up, and stays at this step.</source>
        <translation>正在搜索运行过程。按“暂停”可放弃搜索并留在这一步。</translation>
    </message>
    <message>
        <source>The program is open, but some of its files cannot be used.</source>
        <translation>程序已打开，但其中一些文件无法使用。</translation>
    </message>
</context>
<context>
    <name>jvmscope::SourceEditor</name>
    <message>
        <source>No Java source of this program was found. Open its .java files to edit it.</source>
        <translation>没有找到此程序的 Java 源码。请打开其 .java 文件再编辑。</translation>
    </message>
    <message>
        <source>%1 holds a control character that this editor would change.</source>
        <translation>%1 含有会被此编辑器改动的控制字符。</translation>
    </message>
    <message>
        <source>Your edits are not safe until you save. %1</source>
        <translation>保存之前，你的修改可能丢失。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you began to edit. Replace it with your text?</source>
        <translation>开始编辑后，磁盘上的 %1 已被更改。要用你的文本替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Your edits go to a copy, which the start page lists.</source>
        <translation>你的修改会保存到一个副本中，可在起始页找到。</translation>
    </message>
    <message>
        <source>Not saved yet: %1</source>
        <translation>尚未保存：%1</translation>
    </message>
</context>
<context>
    <name>jvmscope::StartPage</name>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>课程 (*.md)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
</context>
<context>
    <name>jvmscope::StepButtons</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Play backward</source>
        <translation>倒退播放</translation>
    </message>
    <message>
        <source>Step back again and again, at the chosen pace (Shift+F4)</source>
        <translation>按所选速度连续后退 (Shift+F4)</translation>
    </message>
    <message>
        <source>Run to a breakpoint, or pause</source>
        <translation>运行到断点，或暂停</translation>
    </message>
    <message>
        <source>Run back to a breakpoint</source>
        <translation>反向运行到断点</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step one bytecode</source>
        <translation>前进一条字节码</translation>
    </message>
    <message>
        <source>Back one bytecode</source>
        <translation>后退一条字节码</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>Next line, into calls</source>
        <translation>下一行，进入调用</translation>
    </message>
    <message>
        <source>Back a line, into calls</source>
        <translation>上一行，进入调用</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>步过</translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation>下一行，不进入调用</translation>
    </message>
    <message>
        <source>Back a line, over calls</source>
        <translation>上一行，不进入调用</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>步出</translation>
    </message>
    <message>
        <source>Out of this method</source>
        <translation>跳出当前方法</translation>
    </message>
    <message>
        <source>Back to the call of this method</source>
        <translation>退回到当前方法的调用处</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step again and again, at the chosen pace (F4)</source>
        <translation>按所选速度连续单步执行 (F4)</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Bytecodes</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1: %2 a second</source>
        <translation>%1：每秒 %2 次</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>jvmscope::Text</name>
    <message>
        <source>“%1” is not a layout such as (code*2 / console) | methods</source>
        <translation>“%1”不是形如 (code*2 / console) | methods 的布局</translation>
    </message>
    <message>
        <source>the layout “%1” names a panel twice</source>
        <translation>布局“%1”中有面板出现了两次</translation>
    </message>
    <message>
        <source>It uses preview features, so only JDK %1 with --enable-preview would run it.</source>
        <translation>它使用了预览特性，只有带 --enable-preview 的 JDK %1 才能运行。</translation>
    </message>
    <message>
        <source>It was compiled for Java %1, so JDK %1 or later would run it.</source>
        <translation>它是为 Java %1 编译的，需要 JDK %1 或更高版本才能运行。</translation>
    </message>
    <message>
        <source>A JVM refuses this file with %1 at byte %2. %3.</source>
        <translation>虚拟机会在第 %2 字节处以 %1 拒绝此文件。%3。</translation>
    </message>
    <message>
        <source>The verifier refuses this class. %1.</source>
        <translation>验证器拒绝了这个类。%1。</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>模块 %1</translation>
    </message>
    <message>
        <source>%1 · Java %2 · %3</source>
        <translation>%1 · Java %2 · %3</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何异常</translation>
    </message>
    <message>
        <source>Java %1</source>
        <translation>Java %1</translation>
    </message>
    <message>
        <source>base</source>
        <translation>基础版本</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1，使用中</translation>
    </message>
    <message>
        <source>too few arguments; the call is: jvmscope %1 %2</source>
        <translation>参数太少；用法：jvmscope %1 %2</translation>
    </message>
    <message>
        <source>-jar needs a file</source>
        <translation>-jar 需要一个文件</translation>
    </message>
    <message>
        <source>%1 needs a value: %2</source>
        <translation>%1 需要一个值：%2</translation>
    </message>
    <message>
        <source>unknown option %1</source>
        <translation>未知选项 %1</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation>%1 不能是“%2”。%3</translation>
    </message>
    <message>
        <source>-Xms is larger than -Xmx</source>
        <translation>-Xms 大于 -Xmx</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not saved: its encoding %2 has no “%3”.</source>
        <translation>%1 未保存：其编码 %2 无法表示“%3”。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 超过了 %2。</translation>
    </message>
    <message>
        <source>%1 needs %2. There is nothing to search: the next free byte is at %3.</source>
        <translation>%1 需要 %2。无需查找：下一个空闲字节在地址 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2. The block at %3 has only %4.</source>
        <translation>%1 需要 %2。地址 %3 处的块只有 %4。</translation>
    </message>
    <message>
        <source>%1 needs %2. The block at %3 has %4, but another may fit more tightly.</source>
        <translation>%1 需要 %2。地址 %3 处的块有 %4，但可能还有更合适的。</translation>
    </message>
    <message>
        <source>%1 needs %2. The block at %3 has %4, which is enough.</source>
        <translation>%1 需要 %2。地址 %3 处的块有 %4，足够了。</translation>
    </message>
    <message>
        <source>“%1” read top = %2 and lost its turn. Meanwhile another thread allocated there.</source>
        <translation>“%1”读到 top = %2 后被切换出去。其间另一个线程在那里分配了对象。</translation>
    </message>
    <message>
        <source>Its compare-and-swap expects %1, finds %2 and fails. Without it, both would have address %1.</source>
        <translation>它的 CAS 期望 %1，却发现是 %2，于是失败。若没有 CAS，两个对象都会得到地址 %1。</translation>
    </message>
    <message>
        <source>“%1” tries again: it reads top = %2, and this swap succeeds.</source>
        <translation>“%1”重试：读到 top = %2，这次 CAS 成功。</translation>
    </message>
    <message>
        <source>%1 takes the whole block at %2, which leaves the list.</source>
        <translation>%1 占用地址 %2 处的整个块，该块从空闲列表中移除。</translation>
    </message>
    <message>
        <source>The block at %1 is split: %2 takes its front, and %3 stay in the list.</source>
        <translation>地址 %1 处的块被分割：%2 占用前部，剩余的 %3 留在空闲列表中。</translation>
    </message>
    <message>
        <source>%1 is larger than eden, so it is born old: that top moves from %2 to %3.</source>
        <translation>%1 比 Eden 区还大，因此直接进入老年代：那里的 top 从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 is born in eden, at age 0: top moves from %2 to %3.</source>
        <translation>%1 在 Eden 区分配，年龄为 0：top 从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>One compare-and-swap moves top from %1 to %2. The bytes between are %3.</source>
        <translation>一次 CAS 把 top 从 %1 移到 %2。其间的字节就是 %3。</translation>
    </message>
    <message>
        <source>“%1” takes a new buffer of %2 with one compare-and-swap, and puts %3 in it.</source>
        <translation>“%1”用一次 CAS 取得 %2 的新 TLAB，并把 %3 放入其中。</translation>
    </message>
    <message>
        <source>%1 goes into the buffer of “%2”. No other thread uses that, so no swap is needed.</source>
        <translation>%1 放入“%2”的 TLAB。其他线程不使用它，因此不需要 CAS。</translation>
    </message>
    <message>
        <source>A collection was asked for. All threads stop.</source>
        <translation>收到垃圾收集请求。所有线程停顿。</translation>
    </message>
    <message>
        <source>Eden has no room for %1. All threads stop for a minor collection.</source>
        <translation>Eden 区放不下 %1。所有线程停顿，进行 Minor GC。</translation>
    </message>
    <message>
        <source>There is no room for %1. All threads stop for a collection.</source>
        <translation>没有空间容纳 %1。所有线程停顿，进行垃圾收集。</translation>
    </message>
    <message>
        <source>Marking starts at the roots: the stacks and the static fields. Objects that they lead to: %1.</source>
        <translation>标记从 GC Roots 开始，即虚拟机栈和静态字段。它们直接引用的对象：%1。</translation>
    </message>
    <message>
        <source>%1 refers to %2, so that is marked too.</source>
        <translation>%1 引用了 %2，因此后者也被标记。</translation>
    </message>
    <message>
        <source>An object of the JDK’s refers to %1, so that is marked too.</source>
        <translation>JDK 的一个对象引用了 %1，因此它也被标记。</translation>
    </message>
    <message>
        <source>Marking is over. What has no mark is garbage. Such objects: %1.</source>
        <translation>标记结束。没有标记的就是垃圾。这样的对象：%1。</translation>
    </message>
    <message>
        <source>The sweep frees %1: %2 at %3. Nothing moves.</source>
        <translation>清除阶段回收 %1：地址 %3 处的 %2。对象都不移动。</translation>
    </message>
    <message>
        <source>%1 free blocks that touch coalesce into one of %2.</source>
        <translation>%1 个相邻的空闲块合并为一个 %2 的块。</translation>
    </message>
    <message>
        <source>%1 slides from %2 down to %3.</source>
        <translation>%1 从地址 %2 移到 %3。</translation>
    </message>
    <message>
        <source>Only the handle of %1 changes, from %2 to %3. References that stay as they are: %4.</source>
        <translation>只有 %1 的句柄从 %2 改为 %3。保持不变的引用：%4。</translation>
    </message>
    <message>
        <source>Each reference to %1 is rewritten from %2 to %3. Such references: %4.</source>
        <translation>指向 %1 的每个引用都从 %2 改写为 %3。这样的引用：%4。</translation>
    </message>
    <message>
        <source>Only the roots and the dirty cards are read, not the whole old generation. Dirty cards: %1.</source>
        <translation>只扫描 GC Roots 和脏卡，而不是整个老年代。脏卡：%1。</translation>
    </message>
    <message>
        <source>A dirty card leads to %1.</source>
        <translation>从一张脏卡找到了 %1。</translation>
    </message>
    <message>
        <source>%1 is copied to the survivor space, and its age becomes %2.</source>
        <translation>%1 被复制到 Survivor 区，年龄变为 %2。</translation>
    </message>
    <message>
        <source>%1 has reached age %2, so it is promoted to the old generation.</source>
        <translation>%1 的年龄达到 %2，因此晋升到老年代。</translation>
    </message>
    <message>
        <source>%1 is promoted early, at age %2: the survivor space is full.</source>
        <translation>%1 在年龄为 %2 时提前晋升：Survivor 区已满。</translation>
    </message>
    <message>
        <source>What was not copied is gone, at no cost. Eden is empty, and the survivor spaces swap roles.</source>
        <translation>未被复制的对象就此消失，没有任何开销。Eden 区清空，两个 Survivor 区互换角色。</translation>
    </message>
    <message>
        <source>Out of memory: %1 are free, but the largest block has %2 and the request is for %3.</source>
        <translation>内存溢出：虽有 %1 空闲，但最大的块只有 %2，而请求的是 %3。</translation>
    </message>
    <message>
        <source>The heap grows from %1 to %2, of which %3 are free.</source>
        <translation>堆从 %1 扩展到 %2，其中 %3 空闲。</translation>
    </message>
    <message>
        <source>After a full collection, all that lives is in the old generation.</source>
        <translation>Full GC 之后，所有存活对象都在老年代。</translation>
    </message>
    <message>
        <source>%1 are free, in %2 blocks.</source>
        <translation>空闲 %1，分为 %2 块。</translation>
    </message>
    <message>
        <source>%1 are free, in one piece.</source>
        <translation>空闲 %1，连成一片。</translation>
    </message>
    <message>
        <source>This lane still has room.</source>
        <translation>这个分配器仍有空间。</translation>
    </message>
    <message>
        <source>The program’s own objects take only %1, so even the smallest heap never fills. “Collect now” shows a collection at any step.</source>
        <translation>程序自己的对象只占 %1，即使最小的堆也填不满。“立即收集”可在任何一步演示垃圾收集。</translation>
    </message>
    <message>
        <source>No size was found at which the lanes differ. They do when an object dies while a later one lives.</source>
        <translation>没有找到能让各分配器表现不同的大小。只有当较早的对象死去而较晚的对象存活时，它们才会不同。</translation>
    </message>
    <message>
        <source>Classic 32-bit</source>
        <translation>经典 32 位</translation>
    </message>
    <message>
        <source>HotSpot 25 compact</source>
        <translation>HotSpot 25 紧凑对象头</translation>
    </message>
    <message>
        <source>Pointer bumping</source>
        <translation>指针碰撞</translation>
    </message>
    <message>
        <source>Thread-local buffers</source>
        <translation>本地线程分配缓冲（TLAB）</translation>
    </message>
    <message>
        <source>Free list, first fit</source>
        <translation>空闲列表，首次适应</translation>
    </message>
    <message>
        <source>Free list, next fit</source>
        <translation>空闲列表，循环首次适应</translation>
    </message>
    <message>
        <source>Free list, best fit</source>
        <translation>空闲列表，最佳适应</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>an answer starts with one of: %1</source>
        <translation>答案须以下列之一开头：%1</translation>
    </message>
    <message>
        <source>the machine has no “%1” at step %2</source>
        <translation>虚拟机在第 %2 步没有“%1”</translation>
    </message>
    <message>
        <source>a lesson’s program has to end within %L1 bytecodes</source>
        <translation>课程的程序必须在 %L1 条字节码之内结束</translation>
    </message>
    <message>
        <source>no line of the program holds “%1”</source>
        <translation>程序中没有任何一行含有“%1”</translation>
    </message>
    <message>
        <source>the run has no such phase of %1</source>
        <translation>运行中没有 %1 的这个阶段</translation>
    </message>
    <message>
        <source>“%1” is not a place in a run</source>
        <translation>“%1”不是运行中的位置</translation>
    </message>
    <message>
        <source>the run has ended before “%1”</source>
        <translation>运行在“%1”之前就已结束</translation>
    </message>
    <message>
        <source>the run comes to no instruction “%1” from there</source>
        <translation>从那里开始，运行不会到达指令“%1”</translation>
    </message>
    <message>
        <source>these classes have no main method, so there is no run to move in</source>
        <translation>这些类没有 main 方法，因此没有运行过程可供跳转</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is not a lesson: it needs a # title and a ## stop.</source>
        <translation>%1 不是课程：它需要一个 # 标题和至少一个 ## 小节。</translation>
    </message>
    <message>
        <source>a stop can ask only one question</source>
        <translation>一节只能提一个问题</translation>
    </message>
    <message>
        <source>“%1” is not a setting that can stand here</source>
        <translation>设置“%1”不能出现在这里</translation>
    </message>
    <message>
        <source>“%1” is neither an example nor a file in the lesson’s folder</source>
        <translation>“%1”既不是示例，也不是课程文件夹中的文件</translation>
    </message>
    <message>
        <source>%1 is not UTF-8. Save it in that encoding.</source>
        <translation>%1 不是 UTF-8 编码。请用该编码保存。</translation>
    </message>
    <message>
        <source>%1 needs “- program:” under its title.</source>
        <translation>%1 的标题下需要“- program:”。</translation>
    </message>
    <message>
        <source>%1: the question of “%2” needs “- answer:”.</source>
        <translation>%1：“%2”的问题需要“- answer:”。</translation>
    </message>
    <message>
        <source>%1 must have the same stops and questions as %2.</source>
        <translation>%1 的小节和问题必须与 %2 相同。</translation>
    </message>
    <message>
        <source>%1: “%2” shows “%3”, but the panels are: %4</source>
        <translation>%1：“%2”要显示“%3”，但可用的面板是：%4</translation>
    </message>
    <message>
        <source>Only the first 50,000 objects of the program heap have a history.</source>
        <translation>程序堆中只有前 50,000 个对象有历史记录。</translation>
    </message>
    <message>
        <source>born</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Changes before step %1 are left out.</source>
        <translation>第 %1 步之前的变化已省略。</translation>
    </message>
    <message>
        <source>it is private</source>
        <translation>它是私有方法</translation>
    </message>
    <message>
        <source>it is final</source>
        <translation>它是 final 方法</translation>
    </message>
    <message>
        <source>no subclass can override it</source>
        <translation>没有子类能重写它</translation>
    </message>
    <message>
        <source>%1 runs the constructor %2 on %3. A constructor is bound statically, and has no slot in any table.</source>
        <translation>%1 在 %3 上执行构造器 %2。构造器是静态绑定的，在任何方法表中都没有槽位。</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3 without looking at its class, so no override can step in.</source>
        <translation>%1 在 %3 上调用 %2，不看它的实际类型，因此重写的方法不会介入。</translation>
    </message>
    <message>
        <source>This is the first active use of %1, so it is initialized first.</source>
        <translation>这是对 %1 的首次主动引用，所以先初始化它。</translation>
    </message>
    <message>
        <source>This is the first use of %1, so it is loaded and initialized first.</source>
        <translation>这是首次使用 %1，所以先加载并初始化它。</translation>
    </message>
    <message>
        <source>%1 calls %2. A static method has no receiver, so no table is needed.</source>
        <translation>%1 调用 %2。静态方法没有接收者，因此不需要方法表。</translation>
    </message>
    <message>
        <source>%1 names %2, but the receiver is null, so it throws NullPointerException.</source>
        <translation>%1 指向 %2，但接收者是 null，因此抛出 NullPointerException。</translation>
    </message>
    <message>
        <source>an instance of %1</source>
        <translation>%1 的一个实例</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3 directly, without a table, because %4.</source>
        <translation>%1 在 %3 上直接调用 %2，不查方法表，因为%4。</translation>
    </message>
    <message>
        <source>%1 names %2, but %3 has no method to select for it, so the call throws an error.</source>
        <translation>%1 指向 %2，但 %3 中选不出对应的方法，因此调用抛出错误。</translation>
    </message>
    <message>
        <source>%1 names %2, which has slot %3. The receiver is %4, so slot %3 of %5’s table runs: %6.</source>
        <translation>%1 指向 %2，其槽位是 %3。接收者是 %4，因此执行 %5 的虚方法表中槽位 %3 的方法：%6。</translation>
    </message>
    <message>
        <source>%1 names %2. The receiver is %3, so entry %4 of %5’s itable for %6 runs: %7.</source>
        <translation>%1 指向 %2。接收者是 %3，因此执行 %5 中 %6 的接口方法表第 %4 项：%7。</translation>
    </message>
    <message>
        <source>%1 finds null where it needs an object, so it throws NullPointerException.</source>
        <translation>%1 需要对象却遇到 null，因此抛出 NullPointerException。</translation>
    </message>
    <message>
        <source>%1 pops %2 off the operand stack, into local %3.</source>
        <translation>%1 把 %2 从操作数栈弹出，存入局部变量 %3。</translation>
    </message>
    <message>
        <source>iinc adds %1 to local %2 in place, without the operand stack.</source>
        <translation>iinc 直接给局部变量 %2 加上 %1，不经过操作数栈。</translation>
    </message>
    <message>
        <source>%1 pushes local %2 onto the operand stack: %3.</source>
        <translation>%1 把局部变量 %2 压入操作数栈：%3。</translation>
    </message>
    <message>
        <source>%1 names %2, which has to be resolved first.</source>
        <translation>%1 指向 %2，须先解析它。</translation>
    </message>
    <message>
        <source>getstatic pushes the static field %1, which belongs to the class and not to any object.</source>
        <translation>getstatic 把静态字段 %1 压栈，它属于类，而不属于任何对象。</translation>
    </message>
    <message>
        <source>putstatic pops %1 into the static field %2.</source>
        <translation>putstatic 弹出 %1，存入静态字段 %2。</translation>
    </message>
    <message>
        <source>putfield writes %1 into %2, at offset %3 of %4.</source>
        <translation>putfield 把 %1 写入 %2，位于 %4 的偏移量 %3 处。</translation>
    </message>
    <message>
        <source>getfield reads %1, at offset %2 of %3. The pool entry chooses the field, whatever the object’s class.</source>
        <translation>getfield 读取 %1，位于 %3 的偏移量 %2 处。字段由常量池项决定，与对象的实际类型无关。</translation>
    </message>
    <message>
        <source>%1 finds no element %2 in %3, so it throws ArrayIndexOutOfBoundsException.</source>
        <translation>%1 发现 %3 没有下标为 %2 的元素，因此抛出 ArrayIndexOutOfBoundsException。</translation>
    </message>
    <message>
        <source>%1 stores %2 as element %3 of %4.</source>
        <translation>%1 把 %2 存为 %4 中下标为 %3 的元素。</translation>
    </message>
    <message>
        <source>%1 checks the bounds, and pushes element %2 of %3.</source>
        <translation>%1 检查边界，并把 %3 中下标为 %2 的元素压栈。</translation>
    </message>
    <message>
        <source>goto jumps back to %1, for another round of the loop.</source>
        <translation>goto 跳回 %1，开始下一轮循环。</translation>
    </message>
    <message>
        <source>goto jumps ahead to %1.</source>
        <translation>goto 跳到后面的 %1。</translation>
    </message>
    <message>
        <source>%1 tests %2. That is true, so it jumps to %3.</source>
        <translation>%1 判断 %2。条件成立，跳转到 %3。</translation>
    </message>
    <message>
        <source>%1 tests %2. That is false, so it does not jump to %3.</source>
        <translation>%1 判断 %2。条件不成立，不跳转到 %3。</translation>
    </message>
    <message>
        <source>%1 ends %2: its frame is popped, and %3 goes onto the caller’s operand stack.</source>
        <translation>%1 结束 %2：其栈帧出栈，%3 压入调用者的操作数栈。</translation>
    </message>
    <message>
        <source>return ends the static initializer, so %1 is now initialized.</source>
        <translation>return 结束类构造器 &lt;clinit&gt;，%1 至此初始化完毕。</translation>
    </message>
    <message>
        <source>return ends %1, and its frame is popped.</source>
        <translation>return 结束 %1，其栈帧出栈。</translation>
    </message>
    <message>
        <source>new names %1, which has to be loaded first.</source>
        <translation>new 指向 %1，须先加载它。</translation>
    </message>
    <message>
        <source>new allocates %1 for one %2, zeroes its fields and writes its header; the constructor comes later.</source>
        <translation>new 为一个 %2 分配 %1，把字段置为零值并设置对象头；构造器稍后才执行。</translation>
    </message>
    <message>
        <source>%1 pushes the constant %2 onto the operand stack.</source>
        <translation>%1 把常量 %2 压入操作数栈。</translation>
    </message>
    <message>
        <source>%1 pushes %2, from entry #%3 of the constant pool.</source>
        <translation>%1 把常量池第 #%3 项的 %2 压栈。</translation>
    </message>
    <message>
        <source>dup copies the top of the operand stack, so that %1 can be used twice.</source>
        <translation>dup 复制操作数栈的栈顶，使 %1 可以用两次。</translation>
    </message>
    <message>
        <source>pop drops %1, which nothing needs.</source>
        <translation>pop 丢弃不再需要的 %1。</translation>
    </message>
    <message>
        <source>newarray allocates an array of %1 with length %2, filled with zeroes.</source>
        <translation>newarray 分配一个长度为 %2 的 %1 数组，元素均为零。</translation>
    </message>
    <message>
        <source>anewarray allocates an array of %1 with length %2, all null. That does not initialize %1.</source>
        <translation>anewarray 分配一个长度为 %2 的 %1 数组，元素均为 null。这不会初始化 %1。</translation>
    </message>
    <message>
        <source>checkcast throws ClassCastException unless %1 fits the type %2. The object itself never changes.</source>
        <translation>若 %1 不符合类型 %2，checkcast 就抛出 ClassCastException。对象本身不会改变。</translation>
    </message>
    <message>
        <source>instanceof pushes 1 if %1 is an instance of %2, and else 0.</source>
        <translation>若 %1 是 %2 的实例，instanceof 压入 1，否则压入 0。</translation>
    </message>
    <message>
        <source>athrow throws %1. Frames are popped until one has a handler for it.</source>
        <translation>athrow 抛出 %1。栈帧逐个出栈，直到找到能处理它的异常处理器。</translation>
    </message>
    <message>
        <source>monitorenter locks %1, or waits while another thread holds it.</source>
        <translation>monitorenter 锁定 %1；若锁被其他线程持有则等待。</translation>
    </message>
    <message>
        <source>monitorexit gives up one hold on the lock of %1.</source>
        <translation>monitorexit 把 %1 的锁计数减一。</translation>
    </message>
    <message>
        <source>%1 looks up %2 among its cases, and jumps to %3.</source>
        <translation>%1 在各分支中查找 %2，并跳转到 %3。</translation>
    </message>
    <message>
        <source>invokedynamic calls the site %1. A bootstrap method links it once, at its first run; later runs go straight to the target.</source>
        <translation>invokedynamic 执行动态调用点 %1。首次执行时由引导方法完成连接，以后直接调用目标。</translation>
    </message>
    <message>
        <source>%1 would divide %2 by zero, so it throws ArithmeticException.</source>
        <translation>%1 要用零去除 %2，因此抛出 ArithmeticException。</translation>
    </message>
    <message>
        <source>It names %1.</source>
        <translation>它指向 %1。</translation>
    </message>
    <message>
        <source>Here they are %1 and %2.</source>
        <translation>这里是 %1 和 %2。</translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation>这里是 %1。</translation>
    </message>
    <message>
        <source>Collection %1 has just freed %2.</source>
        <translation>第 %1 次垃圾收集刚刚释放了 %2。</translation>
    </message>
    <message>
        <source>The JVM is between two bytecodes of the program. Step goes on to the next one.</source>
        <translation>虚拟机正处于程序的两条字节码之间。按“单步”前往下一条。</translation>
    </message>
    <message>
        <source>Paused inside the JDK’s %1. Step goes on to the program’s next bytecode.</source>
        <translation>暂停在 JDK 的 %1 内部。按“单步”前往程序的下一条字节码。</translation>
    </message>
    <message>
        <source>None of these classes has a main method, so nothing runs. Select one to see its tables and its layout.</source>
        <translation>这些类都没有 main 方法，因此不会运行。选择一个类可查看其方法表和内存布局。</translation>
    </message>
    <message>
        <source>Running. Pause stops at any bytecode, and every step so far can be gone back to.</source>
        <translation>正在运行。“暂停”可停在任意字节码处，已执行的每一步都可以回退。</translation>
    </message>
    <message>
        <source>The program waits for input. Type a line in the console.</source>
        <translation>程序正在等待输入。请在控制台中输入一行。</translation>
    </message>
    <message>
        <source>Deadlock: no thread can go on. The Debug workspace shows who waits for whom. Go back and let another thread take a step.</source>
        <translation>死锁：没有线程能继续。“调试”工作区显示谁在等谁。可以后退，让另一个线程先执行。</translation>
    </message>
    <message>
        <source>The program has ended with status %1. Go back, or drag the slider, to see any step again.</source>
        <translation>程序已结束，退出状态为 %1。后退或拖动滑块可重看任何一步。</translation>
    </message>
    <message>
        <source>only an array&apos;s type</source>
        <translation>仅作数组元素类型</translation>
    </message>
    <message>
        <source>An array of %1 only needs it loaded: no %1 is made.</source>
        <translation>创建 %1 的数组只需加载它：并没有创建 %1 的实例。</translation>
    </message>
    <message>
        <source>only the verifier needed it</source>
        <translation>仅验证器需要</translation>
    </message>
    <message>
        <source>Verifying %1 has loaded it, which runs none of its code.</source>
        <translation>验证 %1 时加载了它，这不会执行它的任何代码。</translation>
    </message>
    <message>
        <source>only loaded with %1</source>
        <translation>仅随 %1 加载</translation>
    </message>
    <message>
        <source>It was loaded with its subclass %1, and is initialized when that is.</source>
        <translation>它随子类 %1 一起加载，将在子类初始化时初始化。</translation>
    </message>
    <message>
        <source>only an interface of %1</source>
        <translation>仅是 %1 的接口</translation>
    </message>
    <message>
        <source>%1 initializes an interface only if that has a default method.</source>
        <translation>只有接口带默认方法时，%1 才会初始化该接口。</translation>
    </message>
    <message>
        <source>only named</source>
        <translation>仅被提及</translation>
    </message>
    <message>
        <source>%1 names it in a cast, a type test, a class literal or a member of an instance. None of these initializes a class.</source>
        <translation>%1 只在类型转换、类型判断、类字面量或实例成员中提到它。这些都不会触发初始化。</translation>
    </message>
    <message>
        <source>only a nest host</source>
        <translation>仅是嵌套宿主</translation>
    </message>
    <message>
        <source>An access check has only read its list of nest members.</source>
        <translation>访问检查只读取了它的嵌套成员列表。</translation>
    </message>
    <message>
        <source>only a handle&apos;s type</source>
        <translation>仅是句柄的类型</translation>
    </message>
    <message>
        <source>A method handle initializes it only when invoked.</source>
        <translation>方法句柄只有在被调用时才会初始化它。</translation>
    </message>
    <message>
        <source>only loaded</source>
        <translation>仅被加载</translation>
    </message>
    <message>
        <source>Asking a loader for a class does not initialize it.</source>
        <translation>向类加载器请求一个类并不会初始化它。</translation>
    </message>
    <message>
        <source>%1 belongs to %2</source>
        <translation>%1 属于 %2</translation>
    </message>
    <message>
        <source>%1.%2 is declared in %3, so using it initializes only %3.</source>
        <translation>%1.%2 声明在 %3 中，因此使用它只会初始化 %3。</translation>
    </message>
    <message>
        <source>javac inlines %1</source>
        <translation>javac 内联了 %1</translation>
    </message>
    <message>
        <source>javac copies a constant such as %1 into the code that uses it, so that code needs nothing of %2.</source>
        <translation>javac 会把 %1 这样的常量复制到使用处，因此那段代码不再依赖 %2。</translation>
    </message>
    <message>
        <source>the JVM needs it</source>
        <translation>虚拟机需要它</translation>
    </message>
    <message>
        <source>it is the main class</source>
        <translation>它是主类</translation>
    </message>
    <message>
        <source>new makes an instance of it</source>
        <translation>new 要创建它的实例</translation>
    </message>
    <message>
        <source>a static method is called through it</source>
        <translation>程序通过它调用静态方法</translation>
    </message>
    <message>
        <source>a static field is used through it</source>
        <translation>程序通过它访问静态字段</translation>
    </message>
    <message>
        <source>it is the superclass of %1</source>
        <translation>它是 %1 的父类</translation>
    </message>
    <message>
        <source>it is an interface of %1 with a default method</source>
        <translation>它是 %1 的接口且带有默认方法</translation>
    </message>
    <message>
        <source>it is an interface of %1</source>
        <translation>它是 %1 的接口</translation>
    </message>
    <message>
        <source>reflection asks for it</source>
        <translation>反射调用需要它</translation>
    </message>
    <message>
        <source>a method handle refers to it</source>
        <translation>方法句柄引用了它</translation>
    </message>
    <message>
        <source>verifying %1 asks “%2”</source>
        <translation>验证 %1 时要判断“%2”</translation>
    </message>
    <message>
        <source>it is the element type of an array</source>
        <translation>它是数组的元素类型</translation>
    </message>
    <message>
        <source>the code of %1 names it</source>
        <translation>%1 的代码引用了它</translation>
    </message>
    <message>
        <source>it hosts the nest of %1, whose private members are in question</source>
        <translation>它是 %1 的嵌套宿主，而此处要访问私有成员</translation>
    </message>
    <message>
        <source>Java code asks the loader for it</source>
        <translation>Java 代码向类加载器请求了它</translation>
    </message>
    <message>
        <source>Entry #%1 in the pool of %2 cannot be resolved%3, now or at any later use.</source>
        <translation>%2 常量池的第 #%1 项无法解析%3，以后每次使用也都会失败。</translation>
    </message>
    <message>
        <source>java.lang.invoke links entry #%1 in the pool of %2%3. Each call site is linked only once.</source>
        <translation>java.lang.invoke 连接 %2 常量池的第 #%1 项%3。每个动态调用点只连接一次。</translation>
    </message>
    <message>
        <source>At its first use, entry #%1 in the pool of %2 turns from a name into a direct reference to %3%4.</source>
        <translation>首次使用时，%2 常量池的第 #%1 项从符号引用变为指向 %3 的直接引用%4。</translation>
    </message>
    <message>
        <source>what are %1 and %2 both?</source>
        <translation>%1 和 %2 的公共类型是什么？</translation>
    </message>
    <message>
        <source>is %1.%2 protected?</source>
        <translation>%1.%2 是 protected 的吗？</translation>
    </message>
    <message>
        <source>do %1 and %2 fit %3?</source>
        <translation>%1 和 %2 能赋给 %3 吗？</translation>
    </message>
    <message>
        <source>does %1 fit %2?</source>
        <translation>%1 能赋给 %2 吗？</translation>
    </message>
    <message>
        <source>Thread %1 needs %2%3, which thread %4 is initializing. It is blocked until that is over.</source>
        <translation>线程 %1 需要 %2%3，而线程 %4 正在初始化它。在初始化结束前，该线程一直阻塞。</translation>
    </message>
    <message>
        <source>load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>resolve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>initialize</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>main</source>
        <translation>主类</translation>
    </message>
    <message>
        <source>static call</source>
        <translation>静态调用</translation>
    </message>
    <message>
        <source>static field</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>super</source>
        <translation>父类</translation>
    </message>
    <message>
        <source>interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>handle</source>
        <translation>句柄</translation>
    </message>
    <message>
        <source>verifier</source>
        <translation>验证器</translation>
    </message>
    <message>
        <source>array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>The %1 loader loads %2, because %3%4.</source>
        <translation>%1 类加载器加载 %2，因为%3%4。</translation>
    </message>
    <message>
        <source>Before any code of %1 may run, the verifier checks that it is type-safe%2.</source>
        <translation>在 %1 的任何代码运行之前，验证器先检查它是否类型安全%2。</translation>
    </message>
    <message>
        <source>%1 is prepared: its static fields get their default values, and its method tables are built%2.</source>
        <translation>%1 进入准备阶段：静态字段被设为零值，方法表也在此建立%2。</translation>
    </message>
    <message>
        <source>%1 is initialized, because %2%3. Its static initializers run now, in source order.</source>
        <translation>初始化 %1，因为%2%3。它的静态初始化语句现在按源码顺序执行。</translation>
    </message>
    <message>
        <source>-cp, --jdk, --allow-read, --allow-write and --help cannot be given here</source>
        <translation>此处不能使用 -cp、--jdk、--allow-read、--allow-write 和 --help</translation>
    </message>
    <message>
        <source>Cannot start %1. Compiling sources needs a full JDK, not only a runtime.</source>
        <translation>无法启动 %1。编译源码需要完整的 JDK，仅有运行时环境是不够的。</translation>
    </message>
    <message>
        <source>The sources do not compile. Fix these lines and try again.</source>
        <translation>源码无法通过编译。请修改这些行后重试。</translation>
    </message>
    <message>
        <source>%1 is not a valid class file: %2 (at byte %3). Compile it again, or open its source.</source>
        <translation>%1 不是有效的 Class 文件：%2（位于第 %3 字节）。请重新编译，或打开其源码。</translation>
    </message>
    <message>
        <source>%1 was compiled for Java %2, but the JDK in use is %3. Choose a JDK %2 or later, or compile with --release %3.</source>
        <translation>%1 是为 Java %2 编译的，而当前 JDK 是 %3。请选择 JDK %2 或更高版本，或用 --release %3 编译。</translation>
    </message>
    <message>
        <source>%1 is not a class file. Open a .class, .java or .jar file, or a folder.</source>
        <translation>%1 不是 Class 文件。请打开 .class、.java、.jar 文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>There are no classes in what was opened. Open a .class, .java or .jar file, or a folder that holds some.</source>
        <translation>打开的内容中没有类。请打开 .class、.java、.jar 文件，或含有这些文件的文件夹。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder in %1: %2</source>
        <translation>无法在 %1 中创建临时文件夹：%2</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>没有名为 %1 的编码。</translation>
    </message>
    <message>
        <source>%1 is not in the encoding %2. Choose its own with File &gt; Source encoding or --encoding.</source>
        <translation>%1 不是 %2 编码。请通过“文件 &gt; 源文件编码”或 --encoding 选择正确的编码。</translation>
    </message>
    <message>
        <source>Made by the JVM, from no file. Like %1, it belongs to the %2 loader and is %3.</source>
        <translation>由虚拟机直接创建，没有对应的文件。与 %1 一样，它属于 %2 类加载器，可访问性为 %3。</translation>
    </message>
    <message>
        <source>public</source>
        <translation>public</translation>
    </message>
    <message>
        <source>not public</source>
        <translation>非 public</translation>
    </message>
    <message>
        <source>the JDK&apos;s module %1</source>
        <translation>JDK 的模块 %1</translation>
    </message>
    <message>
        <source>bytes that Java code supplied</source>
        <translation>Java 代码提供的字节流</translation>
    </message>
    <message>
        <source>a file in a folder</source>
        <translation>文件夹中的文件</translation>
    </message>
    <message>
        <source>Defined by the %1 loader from %2.</source>
        <translation>由 %1 类加载器定义，来源：%2。</translation>
    </message>
    <message>
        <source>class in %1</source>
        <translation>类，位于 %1</translation>
    </message>
    <message>
        <source>handle of %1</source>
        <translation>%1 的句柄</translation>
    </message>
    <message>
        <source>%1 at %2:%3</source>
        <translation>%1，位于 %2:%3</translation>
    </message>
    <message>
        <source>linked call site</source>
        <translation>已连接的调用点</translation>
    </message>
    <message>
        <source>interned String</source>
        <translation>驻留的 String</translation>
    </message>
    <message>
        <source>static of %1</source>
        <translation>%1 的静态字段</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>偏移量 %1</translation>
    </message>
    <message>
        <source>vtable slot %1</source>
        <translation>虚方法表槽位 %1</translation>
    </message>
    <message>
        <source>itable slot %1</source>
        <translation>接口方法表槽位 %1</translation>
    </message>
    <message>
        <source>code in %1</source>
        <translation>%1 中的代码</translation>
    </message>
    <message>
        <source>Nothing has used it so far.</source>
        <translation>到目前为止还没有用到它。</translation>
    </message>
    <message>
        <source>[earlier output is not shown]</source>
        <translation>[更早的输出未显示]</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>out of memory at step %1: no room for %2</source>
        <translation>第 %1 步内存溢出：放不下 %2</translation>
    </message>
    <message>
        <source>mark-sweep</source>
        <translation>标记-清除</translation>
    </message>
    <message>
        <source>copying, then mark-compact</source>
        <translation>标记-复制，其次标记-整理</translation>
    </message>
    <message>
        <source>mark-compact</source>
        <translation>标记-整理</translation>
    </message>
    <message>
        <source>collections: %1</source>
        <translation>收集次数：%1</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>移动了 %1</translation>
    </message>
    <message>
        <source>pointers rewritten: %1</source>
        <translation>改写的指针：%1</translation>
    </message>
    <message>
        <source>blocks searched last: %1</source>
        <translation>上次查找的块数：%1</translation>
    </message>
    <message>
        <source>%1 wasted</source>
        <translation>浪费 %1</translation>
    </message>
    <message>
        <source>failed swaps: %1</source>
        <translation>CAS 失败次数：%1</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>verifying</source>
        <translation>验证中</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>initializing</source>
        <translation>初始化中</translation>
    </message>
    <message>
        <source>created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>initialized</source>
        <translation>已初始化</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cannot load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>the operand stack of %1</source>
        <translation>%1 的操作数栈</translation>
    </message>
    <message>
        <source>local %1 of %2</source>
        <translation>%2 的局部变量 %1</translation>
    </message>
    <message>
        <source>the static field %1.%2</source>
        <translation>静态字段 %1.%2</translation>
    </message>
    <message>
        <source>the JVM itself</source>
        <translation>虚拟机自身</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 还有 %1 项</translation>
    </message>
    <message>
        <source>A JDK object</source>
        <translation>JDK 的对象</translation>
    </message>
    <message>
        <source>It is not in use at this step.</source>
        <translation>它在这一步未被使用。</translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>对象 #%1</translation>
    </message>
    <message>
        <source>It is not born yet at this step.</source>
        <translation>它在这一步尚未创建。</translation>
    </message>
    <message>
        <source>It has been collected by this step.</source>
        <translation>它在这一步已被回收。</translation>
    </message>
    <message>
        <source>In the system space, with the JDK’s own objects.</source>
        <translation>位于系统空间，与 JDK 自己的对象在一起。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，地址 %2</translation>
    </message>
    <message>
        <source>born at step %1</source>
        <translation>创建于第 %1 步</translation>
    </message>
    <message>
        <source>Nothing. It is garbage, and the next collection frees it.</source>
        <translation>没有。它已是垃圾，下次收集时会被回收。</translation>
    </message>
    <message>
        <source>An interface has no instances, and adds no bytes to those of its implementers.</source>
        <translation>接口没有实例，也不会增加实现类实例的大小。</translation>
    </message>
    <message>
        <source>The layout of any instance.</source>
        <translation>任一实例的内存布局。</translation>
    </message>
    <message>
        <source>The JDK’s classes have the fields of the JDK in use in every column.</source>
        <translation>JDK 的类在每一列中都使用当前 JDK 的字段。</translation>
    </message>
    <message>
        <source>resumes at pc %1</source>
        <translation>将从 pc %1 继续</translation>
    </message>
    <message>
        <source>frames not shown: %1</source>
        <translation>未显示的栈帧：%1</translation>
    </message>
    <message>
        <source>pc undefined</source>
        <translation>pc 未定义</translation>
    </message>
    <message>
        <source>pc %1</source>
        <translation>pc %1</translation>
    </message>
    <message>
        <source>%1 in the pool, %2 of code</source>
        <translation>常量池 %1 项，代码 %2</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>局部变量 %1</translation>
    </message>
    <message>
        <source>operand</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Made by new. An array has no constructor.</source>
        <translation>由 new 创建。数组没有构造器。</translation>
    </message>
    <message>
        <source>Made by new.</source>
        <translation>由 new 创建。</translation>
    </message>
    <message>
        <source>Made by reflection. An array has no constructor.</source>
        <translation>由反射创建。数组没有构造器。</translation>
    </message>
    <message>
        <source>Made by reflection, which runs a constructor.</source>
        <translation>由反射创建，会执行构造器。</translation>
    </message>
    <message>
        <source>Made by clone. No constructor runs: the bytes are copied, so both share their referents.</source>
        <translation>由 clone 创建。不执行构造器：内容按字节复制，因此两者引用相同的对象。</translation>
    </message>
    <message>
        <source>Made by deserialization.</source>
        <translation>由反序列化创建。</translation>
    </message>
    <message>
        <source>Made by a method handle, which runs a constructor.</source>
        <translation>由方法句柄创建，会执行构造器。</translation>
    </message>
    <message>
        <source>Made by Unsafe. No constructor runs.</source>
        <translation>由 Unsafe 创建。不执行构造器。</translation>
    </message>
    <message>
        <source>Made by the JVM itself.</source>
        <translation>由虚拟机自身创建。</translation>
    </message>
    <message>
        <source>No constructor runs.</source>
        <translation>不执行构造器。</translation>
    </message>
    <message>
        <source>Only the constructor of %1 runs, the first superclass that is not serializable.</source>
        <translation>只执行 %1 的构造器，它是第一个不可序列化的父类。</translation>
    </message>
    <message>
        <source>No constructor has run yet, so all fields are zero.</source>
        <translation>尚未执行构造器，因此所有字段都是零值。</translation>
    </message>
    <message>
        <source>A constructor is running.</source>
        <translation>构造器正在执行。</translation>
    </message>
    <message>
        <source>The constructor has ended.</source>
        <translation>构造器已执行完毕。</translation>
    </message>
    <message>
        <source>class check</source>
        <translation>类加载检查</translation>
    </message>
    <message>
        <source>allocate</source>
        <translation>分配内存</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>置零</translation>
    </message>
    <message>
        <source>header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>statics of %1</source>
        <translation>%1 的静态字段</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>哈希码</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>monitor</source>
        <translation>监视器</translation>
    </message>
    <message>
        <source>lock record</source>
        <translation>锁记录</translation>
    </message>
    <message>
        <source>GC</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>hash %1, age %2</source>
        <translation>哈希码 %1，分代年龄 %2</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>biased to</source>
        <translation>偏向于</translation>
    </message>
    <message>
        <source>a thread that has ended</source>
        <translation>已结束的线程</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监视器</translation>
    </message>
    <message>
        <source>Monitor, found in a side table</source>
        <translation>监视器（在旁表中查找）</translation>
    </message>
    <message>
        <source>Lock record, in the owner’s frame</source>
        <translation>锁记录（位于持有者的栈帧中）</translation>
    </message>
    <message>
        <source>Entry on the owner’s lock stack</source>
        <translation>持有者锁栈中的一项</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>times entered</source>
        <translation>重入次数</translation>
    </message>
    <message>
        <source>displaced header</source>
        <translation>原 Mark Word</translation>
    </message>
    <message>
        <source>blocked on entry</source>
        <translation>等待进入</translation>
    </message>
    <message>
        <source>in wait()</source>
        <translation>在 wait() 中</translation>
    </message>
    <message>
        <source>biasable</source>
        <translation>可偏向</translation>
    </message>
    <message>
        <source>biased</source>
        <translation>偏向锁</translation>
    </message>
    <message>
        <source>lightweight lock</source>
        <translation>轻量级锁</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>heavyweight lock</source>
        <translation>重量级锁</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>mark and class</source>
        <translation>标记与类型</translation>
    </message>
    <message>
        <source>mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation>类型指针</translation>
    </message>
    <message>
        <source>length</source>
        <translation>数组长度</translation>
    </message>
    <message>
        <source>The superclass comes first; its subclass starts at the next multiple of 4.</source>
        <translation>父类字段在前；子类字段从下一个 4 的倍数处开始。</translation>
    </message>
    <message>
        <source>What follows starts at a multiple of its own width.</source>
        <translation>后面的字段从自身宽度的整数倍处开始。</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>对齐填充</translation>
    </message>
    <message>
        <source>An object’s size is a multiple of 8.</source>
        <translation>对象的大小是 8 的整数倍。</translation>
    </message>
    <message>
        <source>Widest first: long and double, int and float, char and short, byte and boolean.</source>
        <translation>宽的在前：long 和 double、int 和 float、char 和 short、byte 和 boolean。</translation>
    </message>
    <message>
        <source>References follow the primitives.</source>
        <translation>引用排在基本类型之后。</translation>
    </message>
    <message>
        <source>It fills the 4 bytes before the first long or double.</source>
        <translation>它填入第一个 long 或 double 之前的 4 个字节。</translation>
    </message>
    <message>
        <source>It fills the smallest gap that alignment left.</source>
        <translation>它填入对齐留下的最小间隙。</translation>
    </message>
    <message>
        <source>From JDK 15, it fills a gap that the superclass left.</source>
        <translation>从 JDK 15 起，它会填入父类留下的间隙。</translation>
    </message>
    <message>
        <source>This core class keeps its references first.</source>
        <translation>这个核心类把引用排在最前。</translation>
    </message>
    <message>
        <source>The superclass ends with a reference, so references go first.</source>
        <translation>父类以引用结尾，因此引用排在最前。</translation>
    </message>
    <message>
        <source>@Contended keeps it 128 bytes away from other fields.</source>
        <translation>@Contended 使它与其他字段相隔 128 字节。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded: %2: %3. Compile it again, with the classes that it depends on.</source>
        <translation>无法加载 %1：%2：%3。请连同它依赖的类一起重新编译。</translation>
    </message>
    <message>
        <source>There is no class %1. Check its name, with its package, and the class path.</source>
        <translation>没有类 %1。请检查类名（含包名）和类路径。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded, because its supertype %2 is missing. Put that class beside it, or open the folder or jar that holds it too.</source>
        <translation>无法加载 %1，因为缺少其父类型 %2。请把该类放在它旁边，或同时打开包含该类的文件夹或 jar。</translation>
    </message>
    <message>
        <source>the operand</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>runnable</source>
        <translation>可运行</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>wants</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>awaits the initialization of %1</source>
        <translation>等待 %1 初始化</translation>
    </message>
    <message>
        <source>joins %1</source>
        <translation>等待 %1 结束</translation>
    </message>
    <message>
        <source>waits on</source>
        <translation>等待于</translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation>%1 等待 %2</translation>
    </message>
    <message>
        <source>not loaded: %1</source>
        <translation>未加载：%1</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>It fails with %1.</source>
        <translation>它以 %1 失败。</translation>
    </message>
    <message>
        <source>not initialized: %1</source>
        <translation>未初始化：%1</translation>
    </message>
    <message>
        <source>%1 loader</source>
        <translation>%1 类加载器</translation>
    </message>
    <message>
        <source>never loaded</source>
        <translation>从未加载</translation>
    </message>
    <message>
        <source>it holds no classes</source>
        <translation>其中没有类</translation>
    </message>
    <message>
        <source>“%1” has a value of the wrong kind</source>
        <translation>“%1”的值类型不对</translation>
    </message>
    <message>
        <source>it may not hold a file “%1”</source>
        <translation>其中不允许包含文件“%1”</translation>
    </message>
    <message>
        <source>%1 does not match its checksum</source>
        <translation>%1 与其校验和不符</translation>
    </message>
    <message>
        <source>A scene holds no absolute path. Change “%1” under Run &gt; Machine.</source>
        <translation>场景不能包含绝对路径。请在“运行 &gt; 虚拟机”中修改“%1”。</translation>
    </message>
    <message>
        <source>A scene holds at most %1.</source>
        <translation>场景最多容纳 %1。</translation>
    </message>
    <message>
        <source>The scene cannot be saved: %1.</source>
        <translation>无法保存场景：%1。</translation>
    </message>
    <message>
        <source>The scene %1 is damaged: %2. Ask for a new copy.</source>
        <translation>场景 %1 已损坏：%2。请重新索取一份。</translation>
    </message>
    <message>
        <source>%1 at byte %2</source>
        <translation>第 %2 字节处：%1</translation>
    </message>
    <message>
        <source>%1 is not a scene.</source>
        <translation>%1 不是场景文件。</translation>
    </message>
    <message>
        <source>The scene %1 has format %2, and this jvmscope reads up to %3. Use a newer one.</source>
        <translation>场景 %1 的格式版本是 %2，而此 jvmscope 最高支持 %3。请使用更新的版本。</translation>
    </message>
    <message>
        <source>Position: step %1 on JDK %2</source>
        <translation>位置：JDK %2 上的第 %1 步</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>选项：%1</translation>
    </message>
    <message>
        <source>Panels: %1</source>
        <translation>面板：%1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Turn for %1 at step %2</source>
        <translation>第 %2 步轮到 %1</translation>
    </message>
    <message>
        <source>Collection at step %1</source>
        <translation>第 %1 步进行垃圾收集</translation>
    </message>
    <message>
        <source>Bookmark at step %1: %2</source>
        <translation>第 %1 步的书签：%2</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>File: %1 (%2)</source>
        <translation>文件：%1（%2）</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>已取消打开。</translation>
    </message>
    <message>
        <source>The run stops here, because what it has read fills half of the history of %1. Raise that under Machine.</source>
        <translation>运行在此停止，因为程序读入的内容已占去 %1 历史记录的一半。可在“虚拟机”中调大。</translation>
    </message>
    <message>
        <source>Open a program first.</source>
        <translation>请先打开一个程序。</translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation>请写成 %1 的形式。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1.%2, pc %3</source>
        <translation>%1.%2，pc %3</translation>
    </message>
    <message>
        <source>%1.%2 is written</source>
        <translation>写入 %1.%2</translation>
    </message>
    <message>
        <source>%1 is loaded</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>Any class of the program</source>
        <translation>程序的任意类</translation>
    </message>
    <message>
        <source>%1 is initialized</source>
        <translation>初始化 %1</translation>
    </message>
    <message>
        <source>Any %1 is allocated</source>
        <translation>分配任意 %1</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Garbage is collected</source>
        <translation>发生垃圾收集</translation>
    </message>
    <message>
        <source>Any %1 is thrown</source>
        <translation>抛出任意 %1</translation>
    </message>
    <message>
        <source>exception</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>The lock of any %1 changes</source>
        <translation>任意 %1 的锁发生变化</translation>
    </message>
    <message>
        <source>Class, or any</source>
        <translation>类名，留空表示任意</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>File.java:line</source>
        <translation>文件.java:行号</translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation>字节码</translation>
    </message>
    <message>
        <source>Class.method:pc</source>
        <translation>类.方法:pc</translation>
    </message>
    <message>
        <source>Field write</source>
        <translation>写字段</translation>
    </message>
    <message>
        <source>Class.field</source>
        <translation>类.字段</translation>
    </message>
    <message>
        <source>Class loaded</source>
        <translation>类加载</translation>
    </message>
    <message>
        <source>Class initialized</source>
        <translation>类初始化</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>对象分配</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>垃圾收集</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Lock change</source>
        <translation>锁变化</translation>
    </message>
    <message>
        <source>The program has no code in %1 from line %2 on.</source>
        <translation>程序在 %1 的第 %2 行及其后没有代码。</translation>
    </message>
    <message>
        <source>There is no class %1. Give its name with its package.</source>
        <translation>没有类 %1。请给出含包名的类名。</translation>
    </message>
    <message>
        <source>%1 has no field %2.</source>
        <translation>%1 没有字段 %2。</translation>
    </message>
    <message>
        <source>%1 has no method %2 with an instruction at pc %3.</source>
        <translation>%1 中没有在 pc %3 处有指令的方法 %2。</translation>
    </message>
    <message>
        <source>The lock of %1 was taken.</source>
        <translation>%1 的锁被获取。</translation>
    </message>
    <message>
        <source>The lock of %1 was released.</source>
        <translation>%1 的锁被释放。</translation>
    </message>
    <message>
        <source>A thread blocked on %1.</source>
        <translation>一个线程阻塞在 %1 上。</translation>
    </message>
    <message>
        <source>A thread began to wait on %1.</source>
        <translation>一个线程开始在 %1 上等待。</translation>
    </message>
    <message>
        <source>The lock of %1 was inflated.</source>
        <translation>%1 的锁膨胀为重量级锁。</translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation>已加载 %1。</translation>
    </message>
    <message>
        <source>%1 was initialized.</source>
        <translation>已初始化 %1。</translation>
    </message>
    <message>
        <source>%1 was allocated.</source>
        <translation>已分配 %1。</translation>
    </message>
    <message>
        <source>%1 was thrown.</source>
        <translation>已抛出 %1。</translation>
    </message>
    <message>
        <source>%1 is thrown here, and nothing catches it.</source>
        <translation>%1 在此抛出，且未被捕获。</translation>
    </message>
    <message>
        <source>The value of %1 is written here.</source>
        <translation>%1 的值在此写入。</translation>
    </message>
    <message>
        <source>The value of %1 was there before the program started.</source>
        <translation>%1 的值在程序启动前就已存在。</translation>
    </message>
    <message>
        <source>The frame of %1 has no bytecode at this step.</source>
        <translation>%1 所在的栈帧在这一步没有字节码。</translation>
    </message>
    <message>
        <source>The value of %1 is passed as an argument here.</source>
        <translation>%1 的值在此作为参数传入。</translation>
    </message>
    <message>
        <source>There is no %1 at this step.</source>
        <translation>这一步不存在 %1。</translation>
    </message>
    <message>
        <source>%1 has not been written since its class was prepared.</source>
        <translation>%1 自所在类完成准备阶段以来没有被写入过。</translation>
    </message>
    <message>
        <source>The value of %1 is older than the collection here, which moves its JDK object.</source>
        <translation>%1 的值早于此处的垃圾收集，这次收集移动了它所在的 JDK 对象。</translation>
    </message>
    <message>
        <source>%1 comes into being here, and is not written later.</source>
        <translation>%1 在此产生，之后没有再被写入。</translation>
    </message>
    <message>
        <source>the run has no step %1: it ends at step %2</source>
        <translation>运行中没有第 %1 步：它在第 %2 步结束</translation>
    </message>
    <message>
        <source>the run never comes to %1; name a line that has code</source>
        <translation>运行从未到达 %1；请指定有代码的行</translation>
    </message>
    <message>
        <source>the run&apos;s last arrival at %1 is #%2</source>
        <translation>运行最后一次到达 %1 是第 %2 次</translation>
    </message>
    <message>
        <source>the run ends before collection %1; a smaller -Xms brings more of them</source>
        <translation>运行在第 %1 次垃圾收集之前就结束了；减小 -Xms 可增加收集次数</translation>
    </message>
    <message>
        <source>the run has only %1 failed compare-and-swaps; --provoke-races brings more</source>
        <translation>运行中只有 %1 次 CAS 失败；--provoke-races 可带来更多</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>更改：%1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>%1 classes have this name</source>
        <translation>有 %1 个类叫这个名字</translation>
    </message>
    <message>
        <source>Not loaded: the method area holds nothing of it.</source>
        <translation>未加载：方法区中没有它的任何内容。</translation>
    </message>
    <message>
        <source>Why it is not initialized</source>
        <translation>为什么尚未初始化</translation>
    </message>
    <message>
        <source>Class object</source>
        <translation>Class 对象</translation>
    </message>
    <message>
        <source>not yet needed</source>
        <translation>尚不需要</translation>
    </message>
    <message>
        <source>Static fields</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>Static fields, not yet prepared</source>
        <translation>静态字段（尚未准备）</translation>
    </message>
    <message>
        <source>constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Run-time constant pool: %1 of %2 direct</source>
        <translation>运行时常量池：%2 项中 %1 项为直接引用</translation>
    </message>
    <message>
        <source>symbolic</source>
        <translation>符号引用</translation>
    </message>
    <message>
        <source>Select a class to see what the method area holds of it.</source>
        <translation>选择一个类以查看它在方法区中的内容。</translation>
    </message>
    <message>
        <source>There is no source to show.</source>
        <translation>没有可显示的源码。</translation>
    </message>
    <message>
        <source>%1 was not found beside the classes.</source>
        <translation>在类文件附近没有找到 %1。</translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation>设置或清除断点</translation>
    </message>
    <message>
        <source>The bytecode of the running method appears here.</source>
        <translation>这里显示正在运行的方法的字节码。</translation>
    </message>
    <message>
        <source>Set or clear a breakpoint at pc %1</source>
        <translation>在 pc %1 处设置或清除断点</translation>
    </message>
    <message>
        <source>no source found</source>
        <translation>未找到源码</translation>
    </message>
    <message>
        <source>Class hierarchy</source>
        <translation>类层次</translation>
    </message>
    <message>
        <source>Method tables</source>
        <translation>方法表</translation>
    </message>
    <message>
        <source>Heap map</source>
        <translation>堆分布图</translation>
    </message>
    <message>
        <source>Loading timeline</source>
        <translation>类加载时间线</translation>
    </message>
    <message>
        <source>Class loaders</source>
        <translation>类加载器</translation>
    </message>
    <message>
        <source>Method area</source>
        <translation>方法区</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>对象查看器</translation>
    </message>
    <message>
        <source>Object graph</source>
        <translation>对象图</translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation>Mark Word</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>布局对比</translation>
    </message>
    <message>
        <source>Run-time areas</source>
        <translation>运行时数据区</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>虚拟机栈</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>The series goes from step %1 to step %2. It must go forward, by at most %3 steps.</source>
        <translation>该序列从第 %1 步到第 %2 步。序列必须向前，且不超过 %3 步。</translation>
    </message>
    <message>
        <source>The series has more than %1 pages. Choose fewer steps.</source>
        <translation>该序列超过 %1 页。请减少步数。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>How things stand at step %1.</source>
        <translation>第 %1 步时的状态。</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>the JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>No text in the picture matches “%1”, so it cannot be left blank.</source>
        <translation>图中没有与“%1”匹配的文字，无法留空。</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>This diagram is too large for a PNG. Choose a smaller scale, SVG or PDF.</source>
        <translation>此图太大，无法导出为 PNG。请选择较小的倍率，或改用 SVG、PDF。</translation>
    </message>
    <message>
        <source>This diagram is too large for TeX. Export it as SVG or PDF.</source>
        <translation>此图太大，TeX 无法处理。请导出为 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>%1 names no format. Let it end in .svg, .png, .pdf, .tikz or .tex.</source>
        <translation>无法从 %1 判断格式。文件名应以 .svg、.png、.pdf、.tikz 或 .tex 结尾。</translation>
    </message>
    <message>
        <source>reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>垃圾</translation>
    </message>
    <message>
        <source>age 0</source>
        <translation>年龄 0</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>可达性</translation>
    </message>
    <message>
        <source>bump</source>
        <translation>指针碰撞</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>TLAB</translation>
    </message>
    <message>
        <source>first fit</source>
        <translation>首次适应</translation>
    </message>
    <message>
        <source>next fit</source>
        <translation>循环首次适应</translation>
    </message>
    <message>
        <source>best fit</source>
        <translation>最佳适应</translation>
    </message>
    <message>
        <source>generations</source>
        <translation>分代</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>跳到第 %1 步</translation>
    </message>
    <message>
        <source>Largest free block</source>
        <translation>最大空闲块</translation>
    </message>
    <message>
        <source>Bytes used</source>
        <translation>已用字节</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>碎片率</translation>
    </message>
    <message>
        <source>Blocks searched</source>
        <translation>查找的块数</translation>
    </message>
    <message>
        <source>Bytes moved</source>
        <translation>移动的字节</translation>
    </message>
    <message>
        <source>Bytes by age</source>
        <translation>各年龄的字节数</translation>
    </message>
    <message>
        <source>“%1” read</source>
        <translation>“%1”读到</translation>
    </message>
    <message>
        <source>The buffer of “%1”</source>
        <translation>“%1”的 TLAB</translation>
    </message>
    <message>
        <source>%1 of %2 are left.</source>
        <translation>共 %2，剩余 %1。</translation>
    </message>
    <message>
        <source>waste</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>The end of a retired buffer</source>
        <translation>已弃用 TLAB 的尾部</translation>
    </message>
    <message>
        <source>old generation</source>
        <translation>老年代</translation>
    </message>
    <message>
        <source>eden</source>
        <translation>Eden 区</translation>
    </message>
    <message>
        <source>S%1 (from)</source>
        <translation>S%1 (From)</translation>
    </message>
    <message>
        <source>S%1 (to)</source>
        <translation>S%1 (To)</translation>
    </message>
    <message>
        <source>Clean card</source>
        <translation>干净的卡</translation>
    </message>
    <message>
        <source>A minor collection skips these %1.</source>
        <translation>Minor GC 会跳过这 %1。</translation>
    </message>
    <message>
        <source>Dirty card</source>
        <translation>脏卡</translation>
    </message>
    <message>
        <source>An object that starts here may refer to a young one, so a minor collection reads it.</source>
        <translation>从这里开始的对象可能引用新生代对象，因此 Minor GC 要扫描它。</translation>
    </message>
    <message>
        <source>handles: 2 loads for a field, not 1</source>
        <translation>句柄：读字段要访存 2 次，而非 1 次</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>The handle of #%1</source>
        <translation>#%1 的句柄</translation>
    </message>
    <message>
        <source>Each reference to the object leads here, and only this leads on to it.</source>
        <translation>对该对象的每个引用都指向这里，只有这里才指向对象本身。</translation>
    </message>
    <message>
        <source>teaching model</source>
        <translation>教学模型</translation>
    </message>
    <message>
        <source>Sun’s first JVM had handles. HotSpot has direct pointers.</source>
        <translation>Sun 的第一款虚拟机使用句柄。HotSpot 使用直接指针。</translation>
    </message>
    <message>
        <source>The textbook’s free list. HotSpot had a more intricate one in CMS, until JDK 14.</source>
        <translation>教科书式的空闲列表。JDK 14 之前，HotSpot 的 CMS 收集器用过更复杂的版本。</translation>
    </message>
    <message>
        <source>One space with one top. HotSpot does this only within a generation.</source>
        <translation>一块空间，一个 top 指针。HotSpot 只在一个分代内部这样做。</translation>
    </message>
    <message>
        <source>HotSpot, scaled down</source>
        <translation>HotSpot 的缩小版</translation>
    </message>
    <message>
        <source>As the Serial collector. Up to 4 KB, the survivor spaces are larger and the cards smaller.</source>
        <translation>与 Serial 收集器相同。堆不超过 4 KB 时，Survivor 区更大，卡更小。</translation>
    </message>
    <message>
        <source>As HotSpot’s TLABs, but all of one size.</source>
        <translation>与 HotSpot 的 TLAB 相同，只是大小固定。</translation>
    </message>
    <message>
        <source>This allocator places the program’s real objects.</source>
        <translation>程序的真实对象由这个分配器放置。</translation>
    </message>
    <message>
        <source>A further allocator, given the same allocations and the same live objects.</source>
        <translation>另一个分配器，接受同样的分配请求，存活对象也相同。</translation>
    </message>
    <message>
        <source>The specification leaves the heap’s organization open (JVMS §2.5.3).</source>
        <translation>虚拟机规范没有规定堆的组织方式（JVMS §2.5.3）。</translation>
    </message>
    <message>
        <source>Click to go to the last failed compare-and-swap.</source>
        <translation>单击跳到最近一次失败的 CAS。</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>%1 at %2. Garbage: nothing reaches it.</source>
        <translation>%1，地址 %2。垃圾：已不可达。</translation>
    </message>
    <message>
        <source>Free block</source>
        <translation>空闲块</translation>
    </message>
    <message>
        <source>For the same objects, the heap takes %1 above and %2 below.</source>
        <translation>同样的对象，上方的堆占 %1，下方占 %2。</translation>
    </message>
    <message>
        <source>Both have %1 free.</source>
        <translation>两者都有 %1 空闲。</translation>
    </message>
    <message>
        <source>Free: %1 above, %2 below.</source>
        <translation>空闲：上方 %1，下方 %2。</translation>
    </message>
    <message>
        <source>The largest object that fits: %1 above, %2 below.</source>
        <translation>能容纳的最大对象：上方 %1，下方 %2。</translation>
    </message>
    <message>
        <source>A lane has stopped with %1 free, because its largest block has only %2.</source>
        <translation>一个分配器在还有 %1 空闲时就停止了，因为它最大的块只有 %2。</translation>
    </message>
    <message>
        <source>The largest object that fits: %1.</source>
        <translation>能容纳的最大对象：%1。</translation>
    </message>
    <message>
        <source>The heap appears when a program with a main method is open.</source>
        <translation>打开带 main 方法的程序后，这里显示堆。</translation>
    </message>
    <message>
        <source>hatched is garbage</source>
        <translation>斜线表示垃圾</translation>
    </message>
    <message>
        <source>Stage %1 of %2 of what last happened in the heap.</source>
        <translation>堆中最近一次变化的第 %1 阶段，共 %2 个。</translation>
    </message>
    <message>
        <source>%1 · %2 at offset %3</source>
        <translation>%1 · %2，偏移量 %3</translation>
    </message>
    <message>
        <source>The bytes of a class file appear here.</source>
        <translation>这里显示 Class 文件的字节。</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>+ %1 JDK classes</source>
        <translation>+ %1 个 JDK 类</translation>
    </message>
    <message>
        <source>Fold the JDK’s classes</source>
        <translation>折叠 JDK 的类</translation>
    </message>
    <message>
        <source>Interfaces: %1</source>
        <translation>接口：%1</translation>
    </message>
    <message>
        <source>Drop class files, a folder, a jar or Java sources on this window.</source>
        <translation>请把 Class 文件、文件夹、jar 或 Java 源文件拖入本窗口。</translation>
    </message>
    <message>
        <source>From %1 to %2, the handler at %3 catches %4.</source>
        <translation>从 %1 到 %2，位于 %3 的异常处理器捕获 %4。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Verifier&apos;s locals</source>
        <translation>验证器的局部变量表</translation>
    </message>
    <message>
        <source>stack before</source>
        <translation>执行前的栈</translation>
    </message>
    <message>
        <source>Verifier&apos;s stack</source>
        <translation>验证器的操作数栈</translation>
    </message>
    <message>
        <source>Select a method to see its instructions.</source>
        <translation>选择一个方法以查看其指令。</translation>
    </message>
    <message>
        <source>%1 has no code.</source>
        <translation>%1 没有代码。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>fails to define it</source>
        <translation>定义失败</translation>
    </message>
    <message>
        <source>defines it</source>
        <translation>定义了它</translation>
    </message>
    <message>
        <source>delegates</source>
        <translation>委派</translation>
    </message>
    <message>
        <source>does not find it</source>
        <translation>找不到它</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 个类</translation>
    </message>
    <message>
        <source>Classes that it has defined: %1</source>
        <translation>它定义的类：%1</translation>
    </message>
    <message>
        <source>The class loaders of a running program appear here.</source>
        <translation>这里显示运行中程序的类加载器。</translation>
    </message>
    <message>
        <source>itable of %1</source>
        <translation>%1 的接口方法表</translation>
    </message>
    <message>
        <source>vtables</source>
        <translation>虚方法表</translation>
    </message>
    <message>
        <source>vtables and itables</source>
        <translation>虚方法表和接口方法表</translation>
    </message>
    <message>
        <source>Select a class to see its method tables.</source>
        <translation>选择一个类以查看其方法表。</translation>
    </message>
    <message>
        <source>Go to that step</source>
        <translation>跳到那一步</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>创建过程</translation>
    </message>
    <message>
        <source>Kept alive by</source>
        <translation>存活原因</translation>
    </message>
    <message>
        <source>Drag an object here from the heap map or the stack to see its bytes.</source>
        <translation>从堆分布图或虚拟机栈把对象拖到这里，查看其内存布局。</translation>
    </message>
    <message>
        <source>drop an object here</source>
        <translation>把对象拖到这里</translation>
    </message>
    <message>
        <source>sizes are jvmscope’s own</source>
        <translation>大小为 jvmscope 自己的数值</translation>
    </message>
    <message>
        <source>the specification, §2.5</source>
        <translation>虚拟机规范 §2.5</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>native</source>
        <translation>本地方法</translation>
    </message>
    <message>
        <source>→ the pool of %1</source>
        <translation>→ %1 的常量池</translation>
    </message>
    <message>
        <source>Stacks and pcs</source>
        <translation>虚拟机栈和程序计数器</translation>
    </message>
    <message>
        <source>per thread</source>
        <translation>线程私有</translation>
    </message>
    <message>
        <source>Beyond it: StackOverflowError</source>
        <translation>超出时：StackOverflowError</translation>
    </message>
    <message>
        <source>All threads have ended.</source>
        <translation>所有线程都已结束。</translation>
    </message>
    <message>
        <source>other threads: %1</source>
        <translation>其他线程：%1</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>线程共享</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>When it is full, the collector runs, and the heap may grow.</source>
        <translation>堆满时进行垃圾收集，堆也可能扩展。</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>初始为 %1</translation>
    </message>
    <message>
        <source>Beyond it: OutOfMemoryError, Java heap space</source>
        <translation>超出时：OutOfMemoryError, Java heap space</translation>
    </message>
    <message>
        <source>the JDK’s own</source>
        <translation>JDK 自己的</translation>
    </message>
    <message>
        <source>String pool</source>
        <translation>字符串常量池</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Beyond -XX:MaxMetaspaceSize: OutOfMemoryError, Metaspace</source>
        <translation>超出 -XX:MaxMetaspaceSize 时：OutOfMemoryError, Metaspace</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>heap, in the Class</source>
        <translation>堆，在 Class 对象中</translation>
    </message>
    <message>
        <source>Where HotSpot keeps them</source>
        <translation>HotSpot 把它们放在哪里</translation>
    </message>
    <message>
        <source>JDK 8 and later</source>
        <translation>JDK 8 及以后</translation>
    </message>
    <message>
        <source>class data and code</source>
        <translation>类元数据和代码</translation>
    </message>
    <message>
        <source>run-time constant pools</source>
        <translation>运行时常量池</translation>
    </message>
    <message>
        <source>interned strings</source>
        <translation>驻留的字符串</translation>
    </message>
    <message>
        <source>static fields</source>
        <translation>静态字段</translation>
    </message>
    <message>
        <source>Open a program with a main method to see its run-time areas.</source>
        <translation>打开带 main 方法的程序以查看其运行时数据区。</translation>
    </message>
    <message>
        <source>A dashed box shows what a collection holds, and leaves out the objects in between.</source>
        <translation>虚线框表示集合所含的元素，省略了中间的对象。</translation>
    </message>
    <message>
        <source>drop an object here, or press +</source>
        <translation>把对象拖到这里，或按 +</translation>
    </message>
    <message>
        <source>references, as in the specification</source>
        <translation>引用关系，与规范一致</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>展开 %1</translation>
    </message>
    <message>
        <source>No frame and no static field of the program refers to an object at this step. Drag an object here to follow its references.</source>
        <translation>这一步没有栈帧或程序的静态字段引用对象。把对象拖到这里可查看它的引用。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The forms of a mark word</source>
        <translation>Mark Word 的各种形态</translation>
    </message>
    <message>
        <source>Open a program to see the mark words of its objects.</source>
        <translation>打开程序以查看其对象的 Mark Word。</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移量 %2</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>收起 %1</translation>
    </message>
    <message>
        <source>Select a class or an object to see its layout in five JVMs.</source>
        <translation>选择一个类或对象，查看它在五种虚拟机中的内存布局。</translation>
    </message>
    <message>
        <source>as HotSpot lays it out</source>
        <translation>与 HotSpot 的布局一致</translation>
    </message>
    <message>
        <source>The number of classes that have passed each phase is plotted here.</source>
        <translation>这里绘出已通过各阶段的类的数量。</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>classes so far</source>
        <translation>累计类数</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Folded frames</source>
        <translation>已折叠的栈帧</translation>
    </message>
    <message>
        <source>Operand stack</source>
        <translation>操作数栈</translation>
    </message>
    <message>
        <source>(top)</source>
        <translation>(栈顶)</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>局部变量表</translation>
    </message>
    <message>
        <source>Click to show this frame’s code.</source>
        <translation>单击显示此栈帧的代码。</translation>
    </message>
    <message>
        <source>The program has ended, so no frame is left. Step back to see them.</source>
        <translation>程序已结束，没有栈帧了。后退即可查看。</translation>
    </message>
    <message>
        <source>Frames appear here, with their locals and operands.</source>
        <translation>这里显示栈帧及其局部变量和操作数。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Deadlock: every thread waits, and none is left to wake them.</source>
        <translation>死锁：所有线程都在等待，没有线程能唤醒它们。</translation>
    </message>
    <message>
        <source>Deadlock: %1 wait for one another.</source>
        <translation>死锁：%1 互相等待。</translation>
    </message>
    <message>
        <source>Click to show this thread’s stack and code.</source>
        <translation>单击显示此线程的栈和代码。</translation>
    </message>
    <message>
        <source>in the JDK</source>
        <translation>在 JDK 中</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>由 %1 持有</translation>
    </message>
    <message>
        <source>takes the next step</source>
        <translation>执行下一步</translation>
    </message>
    <message>
        <source>Let it go next</source>
        <translation>让它先执行</translation>
    </message>
    <message>
        <source>Let %1 go next</source>
        <translation>让 %1 先执行</translation>
    </message>
    <message>
        <source>This starts a new future: the steps after this one are forgotten.</source>
        <translation>这会开启新的运行分支：此步之后的记录将被丢弃。</translation>
    </message>
    <message>
        <source>Threads have all ended. Step back to see them.</source>
        <translation>所有线程都已结束。后退即可查看。</translation>
    </message>
    <message>
        <source>Threads appear here, with their states and locks.</source>
        <translation>这里显示线程及其状态和锁。</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>in order of events, not to scale</source>
        <translation>按事件顺序排列，不按时间比例</translation>
    </message>
    <message>
        <source>JVMS §%1. Click to go to step %2.</source>
        <translation>JVMS §%1。单击跳到第 %2 步。</translation>
    </message>
    <message>
        <source>Group by loader</source>
        <translation>按加载器分组</translation>
    </message>
    <message>
        <source>Group by thread</source>
        <translation>按线程分组</translation>
    </message>
    <message>
        <source>Each class appears here as the program loads, links and initializes it.</source>
        <translation>程序加载、连接和初始化的每个类都会显示在这里。</translation>
    </message>
    <message>
        <source>open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>When was %1 born?</source>
        <translation>%1 何时创建？</translation>
    </message>
    <message>
        <source>When did it last move?</source>
        <translation>它上次何时移动？</translation>
    </message>
    <message>
        <source>When does it move next?</source>
        <translation>它下次何时移动？</translation>
    </message>
    <message>
        <source>When does it become garbage?</source>
        <translation>它何时成为垃圾？</translation>
    </message>
    <message>
        <source>When is it collected?</source>
        <translation>它何时被回收？</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>中断：%1</translation>
    </message>
    <message>
        <source>When was %1 written?</source>
        <translation>%1 何时被写入？</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>类加载</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>分派</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Class file</source>
        <translation>Class 文件</translation>
    </message>
    <message>
        <source>cannot read the list of classes %1: %2</source>
        <translation>无法读取类列表 %1：%2</translation>
    </message>
    <message>
        <source>the list of classes %1 is larger than %2</source>
        <translation>类列表 %1 超过了 %2</translation>
    </message>
    <message>
        <source>. Give a binary name, such as java.util.Map$Entry, and its folder or jar with -cp.</source>
        <translation>。请给出二进制名称（如 java.util.Map$Entry），并用 -cp 指定其文件夹或 jar。</translation>
    </message>
    <message>
        <source>cannot write to the standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1：通过</translation>
    </message>
    <message>
        <source>(gap)</source>
        <translation>（间隙）</translation>
    </message>
    <message>
        <source>(padding)</source>
        <translation>（对齐填充）</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Why here</source>
        <translation>位置的由来</translation>
    </message>
    <message>
        <source>(mark word, with the class)</source>
        <translation>（Mark Word，含类型指针）</translation>
    </message>
    <message>
        <source>(mark word)</source>
        <translation>（Mark Word）</translation>
    </message>
    <message>
        <source>(class pointer)</source>
        <translation>（类型指针）</translation>
    </message>
    <message>
        <source>(length)</source>
        <translation>（数组长度）</translation>
    </message>
    <message>
        <source>(elements: %1 x %2)</source>
        <translation>（元素：%1 x %2）</translation>
    </message>
    <message>
        <source>%1 (added by the VM)</source>
        <translation>%1（由虚拟机添加）</translation>
    </message>
    <message>
        <source>%1: %2 bytes on %3</source>
        <translation>%1：在 %3 上占 %2 字节</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>overrides %1</source>
        <translation>重写 %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>throws: defaults conflict</source>
        <translation>抛出错误：默认方法冲突</translation>
    </message>
    <message>
        <source>throws: not implemented</source>
        <translation>抛出错误：未实现</translation>
    </message>
    <message>
        <source>miranda</source>
        <translation>Miranda 方法</translation>
    </message>
    <message>
        <source>abstract</source>
        <translation>抽象</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认方法</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>桥接方法</translation>
    </message>
    <message>
        <source>package-private</source>
        <translation>包私有</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所属类</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1: vtable</source>
        <translation>%1：虚方法表</translation>
    </message>
    <message>
        <source>%1: itable for %2</source>
        <translation>%1：%2 的接口方法表</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give %3</source>
        <translation>%1 不能是“%2”。可用的值：%3</translation>
    </message>
    <message>
        <source>a number from 0.25 to 8</source>
        <translation>0.25 到 8 之间的数</translation>
    </message>
    <message>
        <source>export needs --view with one of: %1</source>
        <translation>export 需要 --view，取值为：%1</translation>
    </message>
    <message>
        <source>export needs -o FILE</source>
        <translation>export 需要 -o FILE</translation>
    </message>
    <message>
        <source>--at cannot be &quot;%1&quot;. Give a step, File.java:LINE, File.java:LINE#N, gc#N, end, or A..B</source>
        <translation>--at 不能是“%1”。请给出步数、File.java:LINE、File.java:LINE#N、gc#N、end 或 A..B</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a subcommand; see jvmscope --help</source>
        <translation>%1 既不是文件也不是子命令；参见 jvmscope --help</translation>
    </message>
    <message>
        <source>there is no display for the window; the subcommands need none: see jvmscope --help</source>
        <translation>没有可供窗口使用的显示器；子命令不需要显示器，参见 jvmscope --help</translation>
    </message>
    <message>
        <source>this build has no window; jvmscope --help lists its subcommands</source>
        <translation>此构建不含窗口；jvmscope --help 会列出其子命令</translation>
    </message>
    <message>
        <source>%1 has no main class. Give it public static void main(String[] args), or name a class.</source>
        <translation>%1 没有主类。请添加 public static void main(String[] args)，或指定一个类。</translation>
    </message>
    <message>
        <source>trace needs -o FILE</source>
        <translation>trace 需要 -o FILE</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>1 slot read</source>
        <translation>读 1 个槽位</translation>
    </message>
    <message>
        <source>%1 scanned, 1 slot read</source>
        <translation>扫描 %1，读 1 个槽位</translation>
    </message>
    <message>
        <source>Pool entry</source>
        <translation>常量池项</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解析</translation>
    </message>
    <message>
        <source>%1 names an entry in the pool of %2: a class, a name and a descriptor. The compiler chose them by the static type, %3.</source>
        <translation>%1 指向 %2 常量池中的一项：类、名称和描述符。它们是编译器按静态类型 %3 选定的。</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>constructor</source>
        <translation>构造器</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>super call</source>
        <translation>父类调用</translation>
    </message>
    <message>
        <source>final</source>
        <translation>final</translation>
    </message>
    <message>
        <source>final class</source>
        <translation>final 类</translation>
    </message>
    <message>
        <source>The call is bound statically (%1), so that settles the target.</source>
        <translation>这是静态绑定的调用（%1），目标就此确定。</translation>
    </message>
    <message>
        <source>It has slot %1 in %2, and so in every subclass.</source>
        <translation>它在 %2 中的槽位是 %1，在每个子类中也是如此。</translation>
    </message>
    <message>
        <source>Implementers may give it different vtable slots, but it has slot %1 in each one’s itable for %2.</source>
        <translation>它在各实现类虚方法表中的槽位可能不同，但在各自 %2 的接口方法表中都是槽位 %1。</translation>
    </message>
    <message>
        <source>Resolved method</source>
        <translation>解析出的方法</translation>
    </message>
    <message>
        <source>Resolution, done once for the entry, finds %1.</source>
        <translation>每个常量池项只解析一次，结果是 %1。</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>接收者</translation>
    </message>
    <message>
        <source>A static method has no receiver.</source>
        <translation>静态方法没有接收者。</translation>
    </message>
    <message>
        <source>The receiver is null, so it has no class.</source>
        <translation>接收者是 null，因此没有实际类型。</translation>
    </message>
    <message>
        <source>class: %1</source>
        <translation>类：%1</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>The receiver on the operand stack is %1. The class pointer in its header leads to %2, whatever the static type is.</source>
        <translation>操作数栈上的接收者是 %1。无论静态类型是什么，其对象头中的类型指针都指向 %2。</translation>
    </message>
    <message>
        <source>%1 is passed as this, but its class pointer is not read.</source>
        <translation>%1 作为 this 传入，但不读取它的类型指针。</translation>
    </message>
    <message>
        <source>1 itable</source>
        <translation>1 张表</translation>
    </message>
    <message>
        <source>%1 itables</source>
        <translation>%1 张表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>方法表</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>No table is read.</source>
        <translation>不查任何方法表。</translation>
    </message>
    <message>
        <source>vtable</source>
        <translation>虚方法表</translation>
    </message>
    <message>
        <source>Slot %1 of the vtable of %2 is read. No name is compared.</source>
        <translation>读取 %2 的虚方法表的槽位 %1，无需比较名称。</translation>
    </message>
    <message>
        <source>itable for %1</source>
        <translation>%1 的接口方法表</translation>
    </message>
    <message>
        <source>%1 has no such itable.</source>
        <translation>%1 没有这张接口方法表。</translation>
    </message>
    <message>
        <source>The itables of %1 are scanned for that of %2 (%3 looked at). Then its slot %4 is read.</source>
        <translation>在 %1 的各接口方法表中查找 %2 的那一张（查看了 %3 张），然后读取其槽位 %4。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标方法</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>抛出错误</translation>
    </message>
    <message>
        <source>The call throws %1</source>
        <translation>调用抛出 %1</translation>
    </message>
    <message>
        <source>%1 runs. The call is bound statically (%2), so it skips the table.</source>
        <translation>执行 %1。这是静态绑定的调用（%2），因此不查方法表。</translation>
    </message>
    <message>
        <source>%1 runs. The static type %2 gave the slot, and the receiver’s class %3 gave the table.</source>
        <translation>执行 %1。静态类型 %2 决定槽位，接收者的实际类型 %3 决定用哪张表。</translation>
    </message>
    <message>
        <source>a bridge</source>
        <translation>桥接方法</translation>
    </message>
    <message>
        <source>new has made one object, %1, with room for the fields of all its classes. They are zero, and no constructor has run.</source>
        <translation>new 只创建了一个对象 %1，其中含有它所有父类和自身的字段。字段都是零值，构造器尚未执行。</translation>
    </message>
    <message>
        <source>This reads %1.%2 and gets %3: the constructor of %4 is still running, so %1’s field initializers have not.</source>
        <translation>这里读取 %1.%2 得到 %3：%4 的构造器还在执行，%1 的字段初始化语句尚未执行。</translation>
    </message>
    <message>
        <source>The constructor of %1 has called the override %2, too early: the object is a %3 from the start, but that part of it is not initialized yet.</source>
        <translation>%1 的构造器过早地调用了重写方法 %2：对象从一开始就是 %3，但属于它的那部分还没有初始化。</translation>
    </message>
    <message>
        <source>The superclasses of %1 have done their part of %2. Its own field initializers run next, then the body of its constructor.</source>
        <translation>%1 的父类已完成 %2 中各自的部分。接下来执行它自己的字段初始化语句，然后是构造器的方法体。</translation>
    </message>
    <message>
        <source>The constructor of %1 first calls another constructor, on the same object, %2.</source>
        <translation>%1 的构造器先在同一个对象 %2 上调用另一个构造器。</translation>
    </message>
    <message>
        <source>not linked</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>bootstrap %1</source>
        <translation>引导方法 %1</translation>
    </message>
    <message>
        <source>%1 names no class and no slot: only a name, a type, and a bootstrap method that will find the target.</source>
        <translation>%1 不指定类，也不指定槽位：只有名称、类型，以及负责找出目标的引导方法。</translation>
    </message>
    <message>
        <source>Bootstrap method</source>
        <translation>引导方法</translation>
    </message>
    <message>
        <source>The first time that this instruction runs, the JVM calls %1.%2 with these constants. It is not called again for this site.</source>
        <translation>这条指令首次执行时，虚拟机用这些常量调用 %1.%2。对这个调用点不会再调用它。</translation>
    </message>
    <message>
        <source>This site has not run yet, so it has no target. Step over it to see what it is linked to.</source>
        <translation>这个调用点尚未执行，因此还没有目标。步过它即可看到它连接到了什么。</translation>
    </message>
    <message>
        <source>Class that it made</source>
        <translation>它生成的类</translation>
    </message>
    <message>
        <source>The target holds no class made for this site: it is built from method handles.</source>
        <translation>目标中没有为此调用点生成的类：它由方法句柄组合而成。</translation>
    </message>
    <message>
        <source>The bootstrap method made the hidden class %1, which no class file holds.</source>
        <translation>引导方法生成了隐藏类 %1，它不在任何 Class 文件中。</translation>
    </message>
    <message>
        <source>implements %1</source>
        <translation>实现 %1</translation>
    </message>
    <message>
        <source>Linked target</source>
        <translation>连接的目标</translation>
    </message>
    <message>
        <source>method handle</source>
        <translation>方法句柄</translation>
    </message>
    <message>
        <source>The site is linked to a method handle, and each later run calls that at once.</source>
        <translation>调用点已连接到一个方法句柄，以后每次执行都直接调用它。</translation>
    </message>
    <message>
        <source>It gives an instance of %1, which captures nothing.</source>
        <translation>它返回 %1 的一个实例，该实例不捕获任何值。</translation>
    </message>
    <message>
        <source>It makes an instance of %1 with the captured values.</source>
        <translation>它用捕获的值创建 %1 的实例。</translation>
    </message>
    <message>
        <source>{class} inherits {method}, and changes nothing here.</source>
        <translation>{class} 继承了 {method}，此处不作改动。</translation>
    </message>
    <message>
        <source>override</source>
        <translation>重写</translation>
    </message>
    <message>
        <source>{method} overrides the method in this slot, so it replaces it and keeps its index.</source>
        <translation>{method} 重写了此槽位中的方法，因此替换它并沿用其索引。</translation>
    </message>
    <message>
        <source>{method} overrides nothing, so it gets a new slot at the end.</source>
        <translation>{method} 没有重写任何方法，因此在表尾获得新槽位。</translation>
    </message>
    <message>
        <source>second slot</source>
        <translation>第二槽位</translation>
    </message>
    <message>
        <source>{method} has replaced a slot, but a package-private method always starts one of its own too: not all that override the older method may override this one.</source>
        <translation>{method} 已替换了一个槽位，但包私有方法总会另开一个自己的槽位：能重写旧方法的类未必能重写它。</translation>
    </message>
    <message>
        <source>no override</source>
        <translation>未重写</translation>
    </message>
    <message>
        <source>{method} cannot override its namesake, which is package-private in another package, so it gets a new slot.</source>
        <translation>{method} 无法重写另一个包中同名的包私有方法，因此获得新槽位。</translation>
    </message>
    <message>
        <source>{method} is a bridge: the compiler wrote it with a supertype’s descriptor, and it only calls the real method.</source>
        <translation>{method} 是桥接方法：由编译器按父类型的描述符生成，只负责调用真正的方法。</translation>
    </message>
    <message>
        <source>Neither {class} nor a superclass declares this method, so the default {method} runs.</source>
        <translation>{class} 及其父类都没有声明此方法，因此执行默认方法 {method}。</translation>
    </message>
    <message>
        <source>{class} does not implement {method}. A miranda slot keeps the place, so that all its subclasses use the same index.</source>
        <translation>{class} 没有实现 {method}。Miranda 槽位为它占位，使所有子类都使用同一个索引。</translation>
    </message>
    <message>
        <source>overpass</source>
        <translation>overpass</translation>
    </message>
    <message>
        <source>{class} has no single body for this method of its interfaces, so the JVM made an overpass, {method}, which only throws.</source>
        <translation>对于接口中的这个方法，{class} 没有唯一的实现，因此虚拟机生成了只会抛出错误的 overpass 方法 {method}。</translation>
    </message>
    <message>
        <source>implements</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>{method} implements this method of the interface.</source>
        <translation>{method} 实现了接口的这个方法。</translation>
    </message>
    <message>
        <source>{class} has no public method with a body for this entry, so a call through it throws an error.</source>
        <translation>{class} 没有与此项对应且带方法体的 public 方法，因此通过它调用会抛出错误。</translation>
    </message>
    <message>
        <source>{method} has no slot: a static method has no receiver.</source>
        <translation>{method} 没有槽位：静态方法没有接收者。</translation>
    </message>
    <message>
        <source>{method} has no slot: nothing can override a private method.</source>
        <translation>{method} 没有槽位：私有方法不能被重写。</translation>
    </message>
    <message>
        <source>{method} has no slot: a constructor is always named exactly.</source>
        <translation>{method} 没有槽位：构造器总是被确切指定的。</translation>
    </message>
    <message>
        <source>{method} has no slot: it is final, and overrides nothing itself.</source>
        <translation>{method} 没有槽位：它是 final 方法，自己也没有重写任何方法。</translation>
    </message>
    <message>
        <source>{method} has no slot: {class} is final, and the method overrides nothing.</source>
        <translation>{method} 没有槽位：{class} 是 final 类，且该方法没有重写任何方法。</translation>
    </message>
    <message>
        <source>itable</source>
        <translation>接口方法表</translation>
    </message>
    <message>
        <source>{method} has no vtable slot here: an interface’s methods are in itables.</source>
        <translation>{method} 在此没有虚方法表槽位：接口的方法在接口方法表中。</translation>
    </message>
    <message>
        <source>It has no body.</source>
        <translation>它没有方法体。</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>不在 %1 中</translation>
    </message>
    <message>
        <source>hidden by %1</source>
        <translation>被 %1 隐藏</translation>
    </message>
    <message>
        <source>The read goes through the type %1, so it means %2, at offset %3, and gives %4.</source>
        <translation>读取通过类型 %1 进行，因此指的是偏移量 %3 处的 %2，得到 %4。</translation>
    </message>
    <message>
        <source>The write goes through the type %1, so it means %2, at offset %3.</source>
        <translation>写入通过类型 %1 进行，因此指的是偏移量 %3 处的 %2。</translation>
    </message>
    <message>
        <source>%1 is seen through the type %2.</source>
        <translation>通过类型 %2 看 %1。</translation>
    </message>
    <message>
        <source>The variable %1 has the type %2, and holds %3.</source>
        <translation>变量 %1 的静态类型是 %2，其值为 %3。</translation>
    </message>
    <message>
        <source>The type decides what can be named, and the object decides whose code a slot runs.</source>
        <translation>静态类型决定能访问哪些名字，对象的实际类型决定槽位执行谁的代码。</translation>
    </message>
    <message>
        <source>Class diagram</source>
        <translation>类图</translation>
    </message>
    <message>
        <source>Building a vtable</source>
        <translation>构建虚方法表</translation>
    </message>
    <message>
        <source>Walk of a call</source>
        <translation>调用过程</translation>
    </message>
    <message>
        <source>Static type</source>
        <translation>静态类型</translation>
    </message>
    <message>
        <source>Constructors</source>
        <translation>构造器</translation>
    </message>
    <message>
        <source>No superclass</source>
        <translation>没有父类</translation>
    </message>
    <message>
        <source>vtable of %1</source>
        <translation>%1 的虚方法表</translation>
    </message>
    <message>
        <source>Methods to place</source>
        <translation>待放入的方法</translation>
    </message>
    <message>
        <source>slots %1 to %2</source>
        <translation>槽位 %1 至 %2</translation>
    </message>
    <message>
        <source>no slot: %1</source>
        <translation>无槽位：%1</translation>
    </message>
    <message>
        <source>replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>appends %1</source>
        <translation>追加 %1</translation>
    </message>
    <message>
        <source>Object has no superclass, so its vtable starts empty.</source>
        <translation>Object 没有父类，因此它的虚方法表起初是空的。</translation>
    </message>
    <message>
        <source>Linking %1 starts with a copy of the vtable of %2: %3 slots, each at the same index.</source>
        <translation>连接 %1 时先复制 %2 的虚方法表：共 %3 个槽位，索引不变。</translation>
    </message>
    <message>
        <source>Select a class to see how its vtable is built.</source>
        <translation>选择一个类以查看其虚方法表的构建过程。</translation>
    </message>
    <message>
        <source>Go to its last call here, at step %1</source>
        <translation>跳到它在此处的最后一次调用，即第 %1 步</translation>
    </message>
    <message>
        <source>Step to an invoke to see how it finds its target.</source>
        <translation>单步执行到 invoke 指令，查看它如何找到目标方法。</translation>
    </message>
    <message>
        <source>Call sites so far, and the receivers that each has seen</source>
        <translation>目前为止的调用点及各自遇到过的接收者</translation>
    </message>
    <message>
        <source>This site has seen no receiver before</source>
        <translation>此调用点之前没有遇到过接收者</translation>
    </message>
    <message>
        <source>Receivers seen here before</source>
        <translation>此处之前遇到过的接收者</translation>
    </message>
    <message>
        <source>Without a table: a search</source>
        <translation>若没有方法表：逐级查找</translation>
    </message>
    <message>
        <source>found, try %1</source>
        <translation>找到，第 %1 次</translation>
    </message>
    <message>
        <source>%1 tried</source>
        <translation>试了 %1 个</translation>
    </message>
    <message>
        <source>Search: 1 name compared</source>
        <translation>查找：比较 1 个名称</translation>
    </message>
    <message>
        <source>Search: %1 names compared</source>
        <translation>查找：比较 %1 个名称</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>查表：%1</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>自己声明</translation>
    </message>
    <message>
        <source>hides %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>held for %1</source>
        <translation>为 %1 保存</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
    <message>
        <source>extends</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>仅名称</translation>
    </message>
    <message>
        <source>Own members</source>
        <translation>自身成员</translation>
    </message>
    <message>
        <source>All members</source>
        <translation>全部成员</translation>
    </message>
    <message>
        <source>Select a class, or drop classes here, to see them with their supertypes.</source>
        <translation>选择一个类或把类拖到这里，查看它们及其父类型。</translation>
    </message>
    <message>
        <source>One object: %1, %2</source>
        <translation>同一个对象：%1，%2</translation>
    </message>
    <message>
        <source>not called yet</source>
        <translation>尚未调用</translation>
    </message>
    <message>
        <source>calls super</source>
        <translation>调用 super</translation>
    </message>
    <message>
        <source>waits for super</source>
        <translation>等待 super</translation>
    </message>
    <message>
        <source>initializers, body</source>
        <translation>初始化、方法体</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>no fields</source>
        <translation>没有字段</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>runs too early</source>
        <translation>执行过早</translation>
    </message>
    <message>
        <source>No constructor of yours is running. Step into one to see its object fill in, class by class.</source>
        <translation>当前没有你的构造器在执行。单步进入一个构造器，可看到对象逐个类地被填充。</translation>
    </message>
    <message>
        <source>At offset %1</source>
        <translation>偏移量 %1</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>把 %1 看作 %2</translation>
    </message>
    <message>
        <source>Look at the object through this type</source>
        <translation>通过此类型查看对象</translation>
    </message>
    <message>
        <source>Fields of %1</source>
        <translation>%1 的字段</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>← this one</source>
        <translation>← 指的是它</translation>
    </message>
    <message>
        <source>Click a variable in the stack that holds one of your objects, or step to a field access or a call, to see what its static type can name.</source>
        <translation>在虚拟机栈中单击引用你的对象的变量，或单步执行到字段访问或方法调用，查看其静态类型能访问哪些名字。</translation>
    </message>
    <message>
        <source>%1 more in the JDK</source>
        <translation>JDK 中还有 %1 个</translation>
    </message>
    <message>
        <source>No class has such a name.</source>
        <translation>没有这个名字的类。</translation>
    </message>
    <message>
        <source>Loader: %1</source>
        <translation>类加载器：%1</translation>
    </message>
    <message>
        <source>Live instances in the program heap: %1</source>
        <translation>程序堆中的存活实例：%1</translation>
    </message>
    <message>
        <source>Remove from the method tables</source>
        <translation>从方法表中移除</translation>
    </message>
    <message>
        <source>Add to the method tables</source>
        <translation>添加到方法表</translation>
    </message>
    <message>
        <source>Methods without a slot</source>
        <translation>没有槽位的方法</translation>
    </message>
    <message>
        <source>No method here has such a name.</source>
        <translation>这里没有这个名字的方法。</translation>
    </message>
    <message>
        <source>Remove this column</source>
        <translation>移除此列</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Let the columns follow the selection again</source>
        <translation>让各列重新跟随所选内容</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>%1 more rows</source>
        <translation>还有 %1 行</translation>
    </message>
    <message>
        <source>Click to show all rows</source>
        <translation>单击显示所有行</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>--stage cannot be &quot;%1&quot;. Give a number from 1 on, A..B or all</source>
        <translation>--stage 不能是“%1”。请给出从 1 开始的数字、A..B 或 all</translation>
    </message>
    <message>
        <source>A series goes through steps or through stages. Give one place to --at</source>
        <translation>系列只能按步或按阶段生成。请只给 --at 一个位置</translation>
    </message>
    <message>
        <source>jdks takes no operands</source>
        <translation>jdks 不接受参数</translation>
    </message>
    <message>
        <source>jvmscope runs Java programs on its own JVM and shows what happens inside.</source>
        <translation>jvmscope 在自己的 Java 虚拟机上运行程序，并展示其内部发生的一切。</translation>
    </message>
    <message>
        <source>The options are listed by jvmscope SUBCOMMAND --help.</source>
        <translation>用 jvmscope SUBCOMMAND --help 查看各子命令的选项。</translation>
    </message>
    <message>
        <source>At step %1, “%2” has %3 stages.</source>
        <translation>在第 %1 步，“%2”有 %3 个阶段。</translation>
    </message>
    <message>
        <source>Usage: jvmscope %1 %2</source>
        <translation>用法：jvmscope %1 %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>The place that an object has left</source>
        <translation>对象离开后留下的位置</translation>
    </message>
    <message>
        <source>Its mark word holds the tag 11 and the copy’s address, %1, for other references to find.</source>
        <translation>它的 Mark Word 里是标志位 11 和副本的地址 %1，供其他引用找到副本。</translation>
    </message>
    <message>
        <source>click a stage</source>
        <translation>点击某个阶段</translation>
    </message>
    <message>
        <source>The bits are HotSpot’s; addresses and hashes are jvmscope’s own. A minor collection leaves the last form where it has copied an object from. A full one marks in a bitmap, as G1 does.</source>
        <translation>位布局与 HotSpot 一致；地址和哈希码是 jvmscope 自己的。新生代收集复制对象后，在原处留下最后一种形态。整堆收集像 G1 那样用位图做标记。</translation>
    </message>
    <message>
        <source>forwarding address</source>
        <translation>转发地址</translation>
    </message>
    <message>
        <source>--generational cannot go with --allocator %1: copying leaves no holes for a free list. Give bump or tlab, or compare the two with --lanes %1</source>
        <translation>--generational 不能与 --allocator %1 同用：复制不会留下供空闲列表管理的空洞。请给出 bump 或 tlab，或用 --lanes %1 比较两者</translation>
    </message>
    <message>
        <source>%1 needs %2. The next %3 blocks are all too small.</source>
        <translation>%1 需要 %2。接下来的 %3 个块都太小。</translation>
    </message>
    <message>
        <source>%1 needs %2. None of the next %3 blocks fits exactly.</source>
        <translation>%1 需要 %2。接下来的 %3 个块都不是恰好合适。</translation>
    </message>
    <message>
        <source>“%1” wastes the last %2 of its buffer, and takes a new one for %3 with one compare-and-swap.</source>
        <translation>“%1”浪费了缓冲区最后的 %2，并用一次 CAS 为 %3 取得新的缓冲区。</translation>
    </message>
    <message>
        <source>References lead to %1 more objects, up to %2. They are marked too.</source>
        <translation>引用又指向 %1 个对象，直到 %2。它们也被标记。</translation>
    </message>
    <message>
        <source>The sweep frees %1 objects between %2 and %3. Nothing moves.</source>
        <translation>清除释放了地址 %2 与 %3 之间的 %1 个对象。没有对象移动。</translation>
    </message>
    <message>
        <source>In %1 places, free blocks that touch coalesce.</source>
        <translation>有 %1 处相邻的空闲块合并。</translation>
    </message>
    <message>
        <source>%1 objects slide down, the first from %2 to %3.</source>
        <translation>%1 个对象向下滑动，第一个从 %2 滑到 %3。</translation>
    </message>
    <message>
        <source>Only the handles of %1 objects change. References that stay as they are: %2.</source>
        <translation>只有 %1 个对象的句柄改变。保持不变的引用：%2 个。</translation>
    </message>
    <message>
        <source>Each reference to %1 moved objects is rewritten. Such references: %2.</source>
        <translation>指向 %1 个已移动对象的每个引用都被改写。这样的引用：%2 个。</translation>
    </message>
    <message>
        <source>%1 more objects are copied. Of these, %2 are promoted.</source>
        <translation>又复制了 %1 个对象，其中 %2 个晋升。</translation>
    </message>
    <message>
        <source>creation, %1 of %2: %3</source>
        <translation>创建，第 %1 步（共 %2 步）：%3</translation>
    </message>
    <message>
        <source>Generations with buffers</source>
        <translation>分代，带 TLAB</translation>
    </message>
    <message>
        <source>the copy at %1 is promoted</source>
        <translation>位于 %1 的副本已晋升</translation>
    </message>
    <message>
        <source>the copy at %1 is older</source>
        <translation>位于 %1 的副本年龄增加</translation>
    </message>
    <message>
        <source>marked by the collector</source>
        <translation>被收集器标记</translation>
    </message>
    <message>
        <source>%1 must be resolved. With the length, that gives the size: %2.</source>
        <translation>须先解析 %1。加上长度就得出大小：%2。</translation>
    </message>
    <message>
        <source>%1 must be loaded, linked and initialized. That gives the size: %2.</source>
        <translation>须先加载、连接并初始化 %1。由此得出大小：%2。</translation>
    </message>
    <message>
        <source>%1 are taken from the heap. They still hold whatever was there.</source>
        <translation>从堆中划出 %1。其中仍是原有的内容。</translation>
    </message>
    <message>
        <source>The %1 after the header are set to zero, which gives all default values.</source>
        <translation>对象头之后的 %1 被置为零，各字段由此得到默认值。</translation>
    </message>
    <message>
        <source>The %1 of the header are written. To the JVM, the object is now whole.</source>
        <translation>写入 %1 的对象头。对 JVM 而言，对象至此已经完整。</translation>
    </message>
    <message>
        <source>Many small objects</source>
        <translation>许多小对象</translation>
    </message>
    <message>
        <source>Each colour is as high as its share of the bytes. Zoom in to tell them apart.</source>
        <translation>每种颜色的高度就是它所占字节的比例。放大即可分辨各个对象。</translation>
    </message>
    <message>
        <source>pale is garbage</source>
        <translation>浅色表示垃圾</translation>
    </message>
    <message>
        <source>own objects only</source>
        <translation>仅程序自己的对象</translation>
    </message>
    <message>
        <source>Pale: what the type %1 cannot name</source>
        <translation>浅色：类型 %1 无法指称的字段</translation>
    </message>
    <message>
        <source>%1 first asks its parent for %2.</source>
        <translation>%1 先把 %2 委派给父加载器。</translation>
    </message>
    <message>
        <source>%1 is asked for %2, and asks no other.</source>
        <translation>%1 收到加载 %2 的请求，不再向上委派。</translation>
    </message>
    <message>
        <source>%1 has %2 already.</source>
        <translation>%1 已经有 %2。</translation>
    </message>
    <message>
        <source>%1 does not find %2.</source>
        <translation>%1 找不到 %2。</translation>
    </message>
    <message>
        <source>%1 has the request for %2 now.</source>
        <translation>加载 %2 的请求现在在 %1 手中。</translation>
    </message>
    <message>
        <source>%1 fails to define %2.</source>
        <translation>%1 定义 %2 失败。</translation>
    </message>
    <message>
        <source>%1 gets %2 from its parent.</source>
        <translation>%1 从父加载器得到 %2。</translation>
    </message>
    <message>
        <source>%1 finds %2 and defines it.</source>
        <translation>%1 找到 %2 并定义它。</translation>
    </message>
    <message>
        <source>%1 defines %2. No parent was asked.</source>
        <translation>%1 定义了 %2，没有委派给父加载器。</translation>
    </message>
    <message>
        <source>is asked</source>
        <translation>收到请求</translation>
    </message>
    <message>
        <source>has it already</source>
        <translation>已经有它</translation>
    </message>
    <message>
        <source>works on it</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>passes it on</source>
        <translation>向下传递</translation>
    </message>
    <message>
        <source>The class file has no method or item with &quot;%1&quot; in it.</source>
        <translation>类文件中没有含“%1”的方法或条目。</translation>
    </message>
    <message>
        <source>Say with --class which class of %1 is meant.</source>
        <translation>请用 --class 指明 %1 中的哪个类。</translation>
    </message>
    <message>
        <source>Neither %1 nor the JDK has a class file for %2.</source>
        <translation>%1 和 JDK 中都没有 %2 的类文件。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>It fails with %1: %2</source>
        <translation>它因 %1 而失败：%2</translation>
    </message>
    <message>
        <source>Collected: %1.</source>
        <translation>发生了垃圾收集：%1。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The heap has grown to %1.</source>
        <translation>堆已扩大到 %1。</translation>
    </message>
    <message>
        <source>Now garbage: %1.</source>
        <translation>成为垃圾：%1。</translation>
    </message>
    <message>
        <source>Open in the object graph</source>
        <translation>在对象图中展开</translation>
    </message>
</context>
<context>
    <name>jvmscope::Transport</name>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>of %1 so far</source>
        <translation>/ 目前 %1</translation>
    </message>
</context>
</TS>
