<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BreakpointsView</name>
    <message>
        <source>Kind of breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected breakpoint (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a breakpoint here, click a line number or a pc in the code, or right-click a field or a class.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing printed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The File menu can save them to disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the input, as Ctrl+D does in a terminal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TikZ picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG sc&amp;ale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16:9 slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capt&amp;ion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step’s sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave &amp;blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click texts in the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a worksheet and its answer sheet. Put commas between the texts; * and ? are wildcards, and “numbers” stands for all numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the a&amp;nswers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page for each chan&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rom step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;o step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MachineDialog</name>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program starts again with these choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;rguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;JDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Object model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the JDK has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Allocator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap &amp;starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and may &amp;grow to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides identity hashes and where threads switch. With 0 they take long turns in order; any other seed gives short turns at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History may take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With less, the whole run can still be gone back to, but more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>jvmscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JDK, object model, allocator and heap size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this step does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the program’s files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Breakpoints…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Collect garbage now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold the &amp;JDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Find a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as SVG, PNG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window, or go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemDialog</name>
    <message>
        <source>jvmscope</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 does not exist at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was made before the program started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is born here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection moves %1 from %2 to %3 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not moved since its birth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not move up to step %2, as far as the run has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is collected without moving again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still reachable at step %2, as far as the run has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes garbage here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not collected up to step %2, as far as the run has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection frees %1 here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Position in the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a step and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::ConsoleView</name>
    <message>
        <source>Files changed in memory: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::ExportDialog</name>
    <message>
        <source>Export “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the picture into your slides, or copy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1: %2 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::MachineDialog</name>
    <message>
        <source>Give a size from 256 B to 3072 MB, such as 512 or 4k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heap cannot start above its limit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::MainWindow</name>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Java programs (*.class *.java *.jar *.war *.jmod);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – jvmscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JVMS §%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several classes have a main method. Which one should run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has made these changes in memory only. Make them on disk?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::OpeningProgress</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::Presenter</name>
    <message>
        <source>&amp;Normal text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Maximize or restore the panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the panel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::SeriesJob</name>
    <message>
        <source>Going through the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::Session</name>
    <message>
        <source>Open class files, a folder, a jar or Java sources, or drop them on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching the run. Pause gives up, and stays at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is open, but some of its files cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::StepButtons</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to a breakpoint, or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run back to a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step one bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next line, into calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back a line, into calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next line, over calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back a line, over calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of this method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the call of this method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step again and again, at the chosen pace (F4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytecodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::Text</name>
    <message>
        <source>cannot read the list of classes %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of classes %1 is larger than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>. Give a binary name, such as java.util.Map$Entry, and its folder or jar with -cp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to the standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(gap)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(padding)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(mark word, with the class)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(mark word)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(class pointer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(length)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(elements: %1 x %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (added by the VM)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 bytes on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overrides %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws: defaults conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws: not implemented</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miranda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abstract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>package-private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: vtable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: itable for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from 0.25 to 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export needs --view with one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export needs -o FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--at cannot be &quot;%1&quot;. Give a step, File.java:LINE, File.java:LINE#N, gc#N, end, or A..B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a file nor a subcommand; see jvmscope --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display for the window; the subcommands need none: see jvmscope --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build has no window; jvmscope --help lists its subcommands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no main class. Give it public static void main(String[] args), or name a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace needs -o FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no source to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not found beside the classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or clear a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytecode of the running method appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set or clear a breakpoint at pc %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no source found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class hierarchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytecode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series goes from step %1 to step %2. It must go forward, by at most %3 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series has more than %1 pages. Choose fewer steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How things stand at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text in the picture matches “%1”, so it cannot be left blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This diagram is too large for a PNG. Choose a smaller scale, SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This diagram is too large for TeX. Export it as SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no format. Let it end in .svg, .png, .pdf, .tikz or .tex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This allocator places the program’s real objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second allocator, given the same allocations and the same live objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2. Garbage: nothing reaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest free block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the same objects, the heap takes %1 above and %2 below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both have %1 free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free: %1 above, %2 below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest object that fits: %1 above, %2 below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heap appears when a program with a main method is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program’s own objects on two allocators · hatched is garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same program on two allocators · hatched is garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ %1 JDK classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold the JDK’s classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interfaces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop class files, a folder, a jar or Java sources on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itable of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vtables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vtables and itables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No method can be selected, so a call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abstract: a subclass has to fill this slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second slot: the overridden method is package-private, so its slot is not open to all overriders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared by %1 itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a class to see its method tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept alive by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop an object here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to that step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an object here from the heap map or the stack to see its bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operand stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(top)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show this frame’s code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has ended, so no frame is left. Step back to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames appear here, with their locals and operands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadlock: every thread waits, and none is left to wake them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadlock: %1 wait for one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show this thread’s stack and code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the JDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes the next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it go next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 go next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts a new future: the steps after this one are forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads have all ended. Step back to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads appear here, with their states and locks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in order of events, not to scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to go to step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class appears here as the program loads, links and initializes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few arguments; the call is: jvmscope %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-jar needs a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-Xms is larger than -Xmx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic 32-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HotSpot 25 compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer bumping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread-local buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free list, first fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free list, next fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free list, best fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no subclass can override it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs the constructor %2 on %3. A constructor is bound statically, and has no slot in any table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls %2 on %3 without looking at its class, so no override can step in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the first active use of %1, so it is initialized first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the first use of %1, so it is loaded and initialized first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls %2. A static method has no receiver, so no table is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, but the receiver is null, so it throws NullPointerException.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an instance of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls %2 on %3 directly, without a table, because %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, but %3 has no method to select for it, so the call throws an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, which has slot %3. The receiver is %4, so slot %3 of %5’s table runs: %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2. The receiver is %3, so entry %4 of %5’s itable for %6 runs: %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds null where it needs an object, so it throws NullPointerException.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pops %2 off the operand stack, into local %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iinc adds %1 to local %2 in place, without the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pushes local %2 onto the operand stack: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names %2, which has to be resolved first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>getstatic pushes the static field %1, which belongs to the class and not to any object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>putstatic pops %1 into the static field %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>putfield writes %1 into %2, at offset %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>getfield reads %1, at offset %2 of %3. The pool entry chooses the field, whatever the object’s class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds no element %2 in %3, so it throws ArrayIndexOutOfBoundsException.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stores %2 as element %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 checks the bounds, and pushes element %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goto jumps back to %1, for another round of the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goto jumps ahead to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tests %2. That is true, so it jumps to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tests %2. That is false, so it does not jump to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends %2: its frame is popped, and %3 goes onto the caller’s operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return ends the static initializer, so %1 is now initialized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return ends %1, and its frame is popped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new names %1, which has to be loaded first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new allocates %1 for one %2, zeroes its fields and writes its header; the constructor comes later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pushes the constant %2 onto the operand stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pushes %2, from entry #%3 of the constant pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dup copies the top of the operand stack, so that %1 can be used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pop drops %1, which nothing needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>newarray allocates an array of %1 with length %2, filled with zeroes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anewarray allocates an array of %1 with length %2, all null. That does not initialize %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkcast throws ClassCastException unless %1 fits the type %2. The object itself never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instanceof pushes 1 if %1 is an instance of %2, and else 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>athrow throws %1. Frames are popped until one has a handler for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monitorenter locks %1, or waits while another thread holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monitorexit gives up one hold on the lock of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks up %2 among its cases, and jumps to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invokedynamic calls the site %1. A bootstrap method links it once, at its first run; later runs go straight to the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would divide %2 by zero, so it throws ArithmeticException.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here they are %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection %1 has just freed %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JVM is between two bytecodes of the program. Step goes on to the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused inside the JDK’s %1. Step goes on to the program’s next bytecode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these classes has a main method, so nothing runs. Select one to see its tables and its layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running. Pause stops at any bytecode, and every step so far can be gone back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program waits for input. Type a line in the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadlock: no thread can go on. The Debug workspace shows who waits for whom. Go back and let another thread take a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has ended with status %1. Go back, or drag the slider, to see any step again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JVM needs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the main class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new makes an instance of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a static method is called through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a static field is used through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the superclass of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an interface of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reflection asks for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a method handle refers to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verifying %1 has to know whether one class fits another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the element type of an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code of %1 names it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it hosts the nest of %1, whose private members are in question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Java code asks the loader for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initialize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>super</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reflection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 loader loads %2, because %3%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before any code of %1 may run, the verifier checks that it is type-safe%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is prepared: its static fields get their default values, and its method tables are built%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its first use, entry #%1 in the pool of %2 turns from a name into a direct reference to %3 or a member of it%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is initialized, because %2%3. Its static initializers run now, in source order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1. Compiling sources needs a full JDK, not only a runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sources do not compile. Fix these lines and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid class file: %2 (at byte %3). Compile it again, or open its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was compiled for Java %2, but the JDK in use is %3. Choose a JDK %2 or later, or compile with --release %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a class file. Open a .class, .java or .jar file, or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no classes in what was opened. Open a .class, .java or .jar file, or a folder that holds some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary folder in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[earlier output is not shown]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark-compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark-sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collections: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks searched last: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory at step %1: no room for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initializing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initialized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark and class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operand stack of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the static field %1.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JVM itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JDK object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in use at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not born yet at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been collected by this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the system space, with the JDK’s own objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>born at step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing. It is garbage, and the next collection frees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interface has no instances, and adds no bytes to those of its implementers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of any instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be loaded: %2: %3. Compile it again, with the classes that it depends on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class %1. Check its name, with its package, and the class path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be loaded, because its supertype %2 is missing. Put that class beside it, or open the folder or jar that holds it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits the initialization of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joins %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a program first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.%2, pc %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.%2 is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any class of the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is initialized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any %1 is allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage is collected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any %1 is thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock of any %1 changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class, or any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File.java:line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class.method:pc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class.field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class initialized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has no code in %1 from line %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class %1. Give its name with its package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no field %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no method %2 with an instruction at pc %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock of %1 was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock of %1 was released.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread blocked on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread began to wait on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock of %1 was inflated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was initialized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was allocated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was thrown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thrown here, and nothing catches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is written here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 was there before the program started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame of %1 has no bytecode at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is passed as an argument here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is older than the collection here, which moves its JDK object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes into being here, and is not written later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has no step %1: it ends at step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run never comes to %1; name a line that has code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run&apos;s last arrival at %1 is #%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run ends before collection %1; a smaller -Xms brings more of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these classes have no main method, so there is no run to move in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When was %1 born?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When did it last move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does it move next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does it become garbage?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When is it collected?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When was %1 written?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jvmscope::Transport</name>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1 so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
