<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Annotator</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Find and segment the vertebrae of a scan, and write the results</source>
        <translation>查找并分割扫描中的椎骨，并写出结果</translation>
    </message>
    <message>
        <source>Segment exactly these points: Slicer markups, VerSe JSON or a table</source>
        <translation>仅分割这些点：Slicer 标记、VerSe JSON 或表格</translation>
    </message>
    <message>
        <source>The analyse command failed on this scan.</source>
        <translation>analyse 命令在此扫描上失败。</translation>
    </message>
    <message>
        <source>The scan shows no vertebra to time.</source>
        <translation>扫描中没有可用于计时的椎骨。</translation>
    </message>
    <message>
        <source>Time each stage beside its baseline</source>
        <translation>测量各阶段及其基准的耗时</translation>
    </message>
    <message>
        <source>Instead of a phantom series of 512 x 512 x 512 voxels</source>
        <translation>代替 512 x 512 x 512 体素的体模序列</translation>
    </message>
    <message>
        <source>The fastest of this many runs counts</source>
        <translation>运行次数，取最快的一次</translation>
    </message>
    <message>
        <source>The name must end in .nii or .nii.gz.</source>
        <translation>文件名必须以 .nii 或 .nii.gz 结尾。</translation>
    </message>
    <message>
        <source>Write a scan as NIfTI, without the patient&apos;s identity</source>
        <translation>将扫描写为 NIfTI，不含患者身份信息</translation>
    </message>
    <message>
        <source>A .nii or .nii.gz file</source>
        <translation>.nii 或 .nii.gz 文件</translation>
    </message>
    <message>
        <source>Reference centres and planes are derived from the reference masks.</source>
        <translation>参考中心和参考平面由参考掩膜推导得出。</translation>
    </message>
    <message>
        <source>Score the networks on labelled scans</source>
        <translation>在已标注的扫描上评估网络</translation>
    </message>
    <message>
        <source>Folders of scans and their masks</source>
        <translation>存放扫描及其掩膜的文件夹</translation>
    </message>
    <message>
        <source>Write an overlay picture of each scan to this folder</source>
        <translation>将每个扫描的叠加图写入此文件夹</translation>
    </message>
    <message>
        <source>Also turn each scan and change its grey scale</source>
        <translation>同时旋转每个扫描并改变其灰度</translation>
    </message>
    <message>
        <source>%1: screws found in the scan itself: %2</source>
        <translation>%1：在原扫描中找到的螺钉：%2</translation>
    </message>
    <message>
        <source>Score the screw analysis on C-arm scans simulated from labelled CT</source>
        <translation>在由已标注 CT 模拟的 C 臂扫描上评估螺钉分析</translation>
    </message>
    <message>
        <source>A folder of scans and their masks</source>
        <translation>存放扫描及其掩膜的文件夹</translation>
    </message>
    <message>
        <source>Simulated scans for each labelled case</source>
        <translation>每个已标注病例的模拟扫描数</translation>
    </message>
    <message>
        <source>Voxels along each edge of the 160 mm cube</source>
        <translation>160 mm 立方体每条边上的体素数</translation>
    </message>
    <message>
        <source>Another window saved an earlier version of this review. To export that one, add --review %1</source>
        <translation>另一个窗口保存了此审阅的较早版本。要导出该版本，请添加 --review %1</translation>
    </message>
    <message>
        <source>This scan has no saved review. Open it in the viewer, name a file with --review, or use &quot;analyse&quot;.</source>
        <translation>此扫描没有已保存的审阅。请在查看器中打开它、用 --review 指定文件，或使用 &quot;analyse&quot;。</translation>
    </message>
    <message>
        <source>The review was closed before its masks had followed the last edit. Open the scan in the viewer to finish them.</source>
        <translation>审阅在掩膜随最后一次编辑更新之前已关闭。请在查看器中打开扫描以完成更新。</translation>
    </message>
    <message>
        <source>Write the results of a scan as they were left in the viewer</source>
        <translation>按查看器中最后的状态写出扫描结果</translation>
    </message>
    <message>
        <source>A review file, instead of the one saved for this scan</source>
        <translation>审阅文件，代替为此扫描保存的审阅</translation>
    </message>
    <message>
        <source>List the series in a file or folder, from their headers</source>
        <translation>根据文件头列出文件或文件夹中的序列</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Label scans with a model, to train the next one on</source>
        <translation>用模型标注扫描，以训练下一个模型</translation>
    </message>
    <message>
        <source>A folder of unlabelled scans</source>
        <translation>存放未标注扫描的文件夹</translation>
    </message>
    <message>
        <source>The folder to write to</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>A JSON file of levels to set and vertebrae to drop</source>
        <translation>列出要设定的节段和要舍弃的椎骨的 JSON 文件</translation>
    </message>
    <message>
        <source>Give --port, --watch or both.</source>
        <translation>请指定 --port、--watch 或两者。</translation>
    </message>
    <message>
        <source>The store must lie outside the watched folder, or results would be taken for new scans.</source>
        <translation>存储位置必须在监视文件夹之外，否则结果会被当作新扫描。</translation>
    </message>
    <message>
        <source>This scan has been analysed before: %1</source>
        <translation>此扫描已分析过：%1</translation>
    </message>
    <message>
        <source>Analysing a scan of %1 images.</source>
        <translation>正在分析含 %1 幅图像的扫描。</translation>
    </message>
    <message>
        <source>Files stored by the PACS: %1</source>
        <translation>PACS 已存储的文件：%1</translation>
    </message>
    <message>
        <source>Listening as %1 on %2, port %3.</source>
        <translation>正在以 %1 的名义监听 %2，端口 %3。</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>正在监视 %1。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Receive scans over DICOM or from a folder, and analyse each</source>
        <translation>通过 DICOM 或从文件夹接收扫描并逐一分析</translation>
    </message>
    <message>
        <source>Receive on this port</source>
        <translation>在此端口接收</translation>
    </message>
    <message>
        <source>The AE title that senders call</source>
        <translation>发送方呼叫的 AE 名称</translation>
    </message>
    <message>
        <source>The AE titles that may send</source>
        <translation>允许发送的 AE 名称</translation>
    </message>
    <message>
        <source>The folder for received images and results</source>
        <translation>存放接收的图像和结果的文件夹</translation>
    </message>
    <message>
        <source>The address to listen on; 0.0.0.0 is every network</source>
        <translation>监听地址；0.0.0.0 表示所有网络</translation>
    </message>
    <message>
        <source>Take the scans that appear in this folder</source>
        <translation>接收出现在此文件夹中的扫描</translation>
    </message>
    <message>
        <source>Seconds of silence after which a series is complete; 3 by default</source>
        <translation>静默多少秒后视为序列完整；默认为 3</translation>
    </message>
    <message>
        <source>More are refused</source>
        <translation>超出的将被拒绝</translation>
    </message>
    <message>
        <source>Larger images are refused</source>
        <translation>更大的图像将被拒绝</translation>
    </message>
    <message>
        <source>Images are refused while less is free on the disk</source>
        <translation>磁盘可用空间低于此值时拒收图像</translation>
    </message>
    <message>
        <source>Send the DICOM results, unreviewed, to this PACS</source>
        <translation>将未经审阅的 DICOM 结果发送到此 PACS</translation>
    </message>
    <message>
        <source>Send with TLS, trusting these certificates</source>
        <translation>使用 TLS 发送，并信任这些证书</translation>
    </message>
    <message>
        <source>Checks that failed: %1</source>
        <translation>未通过的检查：%1</translation>
    </message>
    <message>
        <source>Check this installation, and print the result for a bug report</source>
        <translation>检查此安装，并输出可用于错误报告的结果</translation>
    </message>
    <message>
        <source>Send DICOM files to a PACS</source>
        <translation>将 DICOM 文件发送到 PACS</translation>
    </message>
    <message>
        <source>Files, or folders such as an export&apos;s</source>
        <translation>文件或文件夹，例如导出文件夹</translation>
    </message>
    <message>
        <source>The PACS</source>
        <translation>目标 PACS</translation>
    </message>
    <message>
        <source>The AE title by which it knows this program</source>
        <translation>PACS 识别本程序所用的 AE 名称</translation>
    </message>
    <message>
        <source>Only test the connection</source>
        <translation>仅测试连接</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>PACS 已应答。</translation>
    </message>
    <message>
        <source>The mask holds no vertebra.</source>
        <translation>掩膜中没有椎骨。</translation>
    </message>
    <message>
        <source>The spine has no vertebra %1.</source>
        <translation>脊柱中没有椎骨 %1。</translation>
    </message>
    <message>
        <source>The mask lies outside the scan.</source>
        <translation>掩膜位于扫描范围之外。</translation>
    </message>
    <message>
        <source>Written to %1. Vertebrae: %2. Screws: %3.</source>
        <translation>已写入 %1。椎骨：%2。螺钉：%3。</translation>
    </message>
    <message>
        <source>How many levels get pedicle screws</source>
        <translation>置入椎弓根螺钉的节段数</translation>
    </message>
    <message>
        <source>The share of screws that is aimed badly</source>
        <translation>位置不良螺钉的比例</translation>
    </message>
    <message>
        <source>Leave the screws unconnected</source>
        <translation>螺钉之间不连接</translation>
    </message>
    <message>
        <source>Put a cage into the middle disc</source>
        <translation>在中间的椎间盘置入融合器</translation>
    </message>
    <message>
        <source>Put a plate in front of the middle disc</source>
        <translation>在中间的椎间盘前方置入固定板</translation>
    </message>
    <message>
        <source>Steel instead of titanium</source>
        <translation>用钢代替钛</translation>
    </message>
    <message>
        <source>Photons detected per square millimetre</source>
        <translation>每平方毫米探测到的光子数</translation>
    </message>
    <message>
        <source>Scatter over primary signal</source>
        <translation>散射信号与原发信号之比</translation>
    </message>
    <message>
        <source>Grey values per Hounsfield unit</source>
        <translation>每亨氏单位对应的灰度值</translation>
    </message>
    <message>
        <source>The grey value of water</source>
        <translation>水的灰度值</translation>
    </message>
    <message>
        <source>Scan a CT with a simulated C-arm, and write the scan with its ground truth</source>
        <translation>用模拟 C 臂扫描 CT，并写出扫描及其真值</translation>
    </message>
    <message>
        <source>A CT in Hounsfield units; without it, the phantom</source>
        <translation>以亨氏单位表示的 CT；未指定时使用体模</translation>
    </message>
    <message>
        <source>Its mask, in VerSe numbers</source>
        <translation>其掩膜，使用 VerSe 编号</translation>
    </message>
    <message>
        <source>The folder for the results</source>
        <translation>存放结果的文件夹</translation>
    </message>
    <message>
        <source>The level in the middle of the cube, such as L3</source>
        <translation>位于立方体中心的节段，例如 L3</translation>
    </message>
    <message>
        <source>Degrees by which the cube is turned about x, y and z</source>
        <translation>立方体绕 x、y、z 轴旋转的度数</translation>
    </message>
    <message>
        <source>The same seed gives the same scan</source>
        <translation>相同的随机种子生成相同的扫描</translation>
    </message>
    <message>
        <source>Draw phantom, level, implants and device from the seed</source>
        <translation>根据随机种子抽取体模、节段、植入物和设备</translation>
    </message>
    <message>
        <source>%1 holds no whole vertebra in VerSe&apos;s label numbers.</source>
        <translation>%1 中没有使用 VerSe 编号的完整椎骨。</translation>
    </message>
    <message>
        <source>Packed %1 (whole vertebrae: %2)</source>
        <translation>已打包 %1（完整椎骨：%2）</translation>
    </message>
    <message>
        <source>The data holds no labelled scan and no shape.</source>
        <translation>数据中既没有已标注的扫描，也没有形状。</translation>
    </message>
    <message>
        <source>Train or fine-tune the networks</source>
        <translation>训练或微调网络</translation>
    </message>
    <message>
        <source>Folders of labelled scans and shapes</source>
        <translation>存放已标注扫描和形状的文件夹</translation>
    </message>
    <message>
        <source>Folders that the label command wrote</source>
        <translation>label 命令写出的文件夹</translation>
    </message>
    <message>
        <source>Cases whose masks the segmenter should seldom see</source>
        <translation>分割网络应较少使用其掩膜的病例</translation>
    </message>
    <message>
        <source>Finds the vertebrae in a CT or cone-beam CT scan. Research software, not a certified medical device.</source>
        <translation>在 CT 或锥形束 CT 中查找椎骨。科研软件，并非经认证的医疗器械。</translation>
    </message>
    <message>
        <source>Choose another name, or add --replace.</source>
        <translation>请选择其他名称，或添加 --replace。</translation>
    </message>
    <message>
        <source>Use TLS with this private key (PEM, no password)</source>
        <translation>使用此私钥启用 TLS（PEM，无密码）</translation>
    </message>
    <message>
        <source>The certificate of that key</source>
        <translation>该私钥的证书</translation>
    </message>
    <message>
        <source>Use TLS, and accept only these certificates or those that they issued</source>
        <translation>使用 TLS，且仅接受这些证书或由其签发的证书</translation>
    </message>
    <message>
        <source>Give it as TITLE@HOST:PORT.</source>
        <translation>请按 名称@主机:端口 的格式指定。</translation>
    </message>
    <message>
        <source>%1? (a guess)</source>
        <translation>%1?（推测）</translation>
    </message>
    <message>
        <source>What to write, by default nifti,stl,json. Any of: %1</source>
        <translation>要写出的内容，默认为 nifti,stl,json。可选：%1</translation>
    </message>
    <message>
        <source>Write report.pdf too</source>
        <translation>同时写出 report.pdf</translation>
    </message>
    <message>
        <source>Leave the patient&apos;s identity out of the report</source>
        <translation>报告中不含患者身份信息</translation>
    </message>
    <message>
        <source>Files written to %1: %2</source>
        <translation>已写入 %1 的文件：%2</translation>
    </message>
    <message>
        <source>The report could not be made. %1</source>
        <translation>无法生成报告。%1</translation>
    </message>
    <message>
        <source>A DICOM folder or file, or a NIfTI, NRRD or MetaImage file</source>
        <translation>DICOM 文件夹或文件，或 NIfTI、NRRD、MetaImage 文件</translation>
    </message>
    <message>
        <source>Which series to open, numbered as by &quot;info&quot;</source>
        <translation>要打开的序列，编号与 &quot;info&quot; 一致</translation>
    </message>
    <message>
        <source>Choose one with --series N.</source>
        <translation>请用 --series N 选择一个。</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>替换已存在的文件</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Series %1: %2</source>
        <translation>序列 %1：%2</translation>
    </message>
    <message>
        <source>Cannot be opened. %1</source>
        <translation>无法打开。%1</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 voxels of %4 × %5 × %6 mm</source>
        <translation>%1 × %2 × %3 体素，体素大小 %4 × %5 × %6 mm</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 and %2 both claim to be the same case.</source>
        <translation>%1 和 %2 都声称是同一病例。</translation>
    </message>
    <message>
        <source>%1 has more labels than a spine has vertebrae.</source>
        <translation>%1 的标签数多于一条脊柱的椎骨数。</translation>
    </message>
    <message>
        <source>%1 has no scan that goes with it.</source>
        <translation>%1 没有与之对应的扫描。</translation>
    </message>
    <message>
        <source>%1 holds no scan.</source>
        <translation>%1 中没有扫描。</translation>
    </message>
    <message>
        <source>A model folder, instead of the one that ships</source>
        <translation>模型文件夹，代替自带的模型</translation>
    </message>
    <message>
        <source>How vertebrae are found</source>
        <translation>查找椎骨的方法</translation>
    </message>
    <message>
        <source>Flag each vertebra whose mask the other methods dispute</source>
        <translation>标记掩膜与其他方法不一致的椎骨</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Slices are missing (slices: %1, gaps: %2, in all %3 mm). The rest keeps its true place, and each gap is left empty.</source>
        <translation>有层面缺失（层数：%1，缺口：%2，共 %3 mm）。其余层面保持真实位置，缺口处留空。</translation>
    </message>
    <message>
        <source>The slices are sheared by a gantry tilt of %1°. They were resampled to their true positions.</source>
        <translation>机架倾斜 %1° 使层面发生错切，已重采样到真实位置。</translation>
    </message>
    <message>
        <source>The slice spacing changes from %1 mm to %2 mm. The scan was resampled at %3 mm.</source>
        <translation>层间距在 %1 mm 到 %2 mm 之间变化。扫描已按 %3 mm 重采样。</translation>
    </message>
    <message>
        <source>The header states a slice spacing of %1 mm, but the slices lie %2 mm apart. Their positions were used.</source>
        <translation>文件头标明层间距为 %1 mm，但层面实际相距 %2 mm。已采用层面的实际位置。</translation>
    </message>
    <message>
        <source>Duplicate copies of images were left out (%1).</source>
        <translation>已略去重复的图像（%1）。</translation>
    </message>
    <message>
        <source>The series holds several acquisitions. This is number %1 of %2.</source>
        <translation>该序列包含多次采集。这是第 %1 次，共 %2 次。</translation>
    </message>
    <message>
        <source>The images have been through lossy compression.</source>
        <translation>图像经过有损压缩。</translation>
    </message>
    <message>
        <source>Some slices lie up to %1 mm beside the others. Each was put where its header says.</source>
        <translation>部分层面相对其他层面偏移最多 %1 mm。各层已按其文件头放置。</translation>
    </message>
    <message>
        <source>The images are stored as negatives (MONOCHROME1) and were inverted. The values may not be Hounsfield units.</source>
        <translation>图像以负片形式存储（MONOCHROME1），已反转。数值可能不是亨氏单位。</translation>
    </message>
    <message>
        <source>The modality is %1. Endplate finds vertebrae only in CT and cone-beam CT.</source>
        <translation>检查类型为 %1。Endplate 只能在 CT 和锥形束 CT 中查找椎骨。</translation>
    </message>
    <message>
        <source>The patient&apos;s name does not fit the stated character set “%1”, so part of it cannot be shown.</source>
        <translation>患者姓名与标明的字符集“%1”不符，部分内容无法显示。</translation>
    </message>
    <message>
        <source>The file&apos;s qform and sform disagree by up to %1 mm. The sform was used; check left and right.</source>
        <translation>文件的 qform 与 sform 相差最多 %1 mm。已使用 sform；请核对左右。</translation>
    </message>
    <message>
        <source>The file&apos;s sform is unusable, so its qform was used.</source>
        <translation>文件的 sform 不可用，已改用 qform。</translation>
    </message>
    <message>
        <source>The file does not state its orientation. The format&apos;s default (LPS) was used; check left and right.</source>
        <translation>文件未标明方向。已使用该格式的默认方向（LPS）；请核对左右。</translation>
    </message>
    <message>
        <source>Damaged files lie in the same folder (%1). They may be slices of this scan.</source>
        <translation>同一文件夹中有损坏的文件（%1），可能是此扫描的层面。</translation>
    </message>
    <message>
        <source>No vertebrae were found in this scan.</source>
        <translation>此扫描中未找到椎骨。</translation>
    </message>
    <message>
        <source>The anatomy is turned by %1° against the scan&apos;s stated orientation. Left and right were taken from the anatomy.</source>
        <translation>解剖结构相对扫描标明的方向旋转了 %1°。左右已根据解剖结构确定。</translation>
    </message>
    <message>
        <source>A vertebra seems to be missing between two that were found. Check the levels.</source>
        <translation>已找到的两个椎骨之间似乎缺少一个。请核对节段。</translation>
    </message>
    <message>
        <source>The GPU failed, so the analysis went on with the CPU.</source>
        <translation>GPU 出错，分析已改用 CPU 继续。</translation>
    </message>
    <message>
        <source>This scan is synthetic. It shows no patient.</source>
        <translation>此扫描为合成数据，并非真实患者。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>No DICOM, NIfTI, NRRD or MetaImage scan was found.</source>
        <translation>未找到 DICOM、NIfTI、NRRD 或 MetaImage 扫描。</translation>
    </message>
    <message>
        <source>None of its %1 series is a volume that can be opened.</source>
        <translation>其 %1 个序列都不是可以打开的体数据。</translation>
    </message>
    <message>
        <source>It holds %1 volumes, and one has to be chosen.</source>
        <translation>其中有 %1 个体数据，必须选择一个。</translation>
    </message>
    <message>
        <source>There is no series %1; the numbers run from 1 to %2.</source>
        <translation>没有序列 %1；编号范围为 1 到 %2。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files. Open a folder further down.</source>
        <translation>文件数超过 %1 个的上限。请打开下级文件夹。</translation>
    </message>
    <message>
        <source>A volume of %1 × %2 × %3 voxels is too large. The limit is %4 along an axis and %5 in all.</source>
        <translation>%1 × %2 × %3 体素的体数据过大。上限为每轴 %4，总计 %5。</translation>
    </message>
    <message>
        <source>This computer has too little memory for it.</source>
        <translation>本机内存不足以处理它。</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its data does. Copy it again.</source>
        <translation>文件被截断，数据不完整。请重新复制。</translation>
    </message>
    <message>
        <source>The file is truncated or its header is wrong: it claims %1 bytes but holds %2.</source>
        <translation>文件被截断或文件头有误：声明 %1 字节，实际只有 %2。</translation>
    </message>
    <message>
        <source>The file is corrupt.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>The file is corrupt (%1).</source>
        <translation>文件已损坏（%1）。</translation>
    </message>
    <message>
        <source>Its geometry is missing (%1), so it cannot be placed in the patient.</source>
        <translation>缺少几何信息（%1），无法确定其在患者体内的位置。</translation>
    </message>
    <message>
        <source>Its geometry is impossible (%1), so it cannot be placed in the patient.</source>
        <translation>几何信息不合理（%1），无法确定其在患者体内的位置。</translation>
    </message>
    <message>
        <source>Its encoding is not supported (%1). Export the scan again, uncompressed.</source>
        <translation>不支持其编码（%1）。请以不压缩的方式重新导出扫描。</translation>
    </message>
    <message>
        <source>Its kind of pixel is not supported (%1).</source>
        <translation>不支持其像素类型（%1）。</translation>
    </message>
    <message>
        <source>It is a single slice, not a volume.</source>
        <translation>这是单个层面，不是体数据。</translation>
    </message>
    <message>
        <source>It holds %1 volumes along a further dimension. Save one of them by itself.</source>
        <translation>其在额外维度上包含 %1 个体数据。请单独保存其中一个。</translation>
    </message>
    <message>
        <source>It is not a label image: it holds the value %1.</source>
        <translation>这不是标签图像：其中含有数值 %1。</translation>
    </message>
    <message>
        <source>It is a localiser, not a volume.</source>
        <translation>这是定位像，不是体数据。</translation>
    </message>
    <message>
        <source>It holds X-ray projections, not a reconstructed volume.</source>
        <translation>这是 X 射线投影，不是重建的体数据。</translation>
    </message>
    <message>
        <source>It is a report or another object without an image (%1).</source>
        <translation>这是报告或其他不含图像的对象（%1）。</translation>
    </message>
    <message>
        <source>It is a map that was computed from a scan, not a scan (%1).</source>
        <translation>这是由扫描计算得到的图，不是扫描（%1）。</translation>
    </message>
    <message>
        <source>Among its %1 images several lie at the same position, and they do not form a volume.</source>
        <translation>其 %1 幅图像中有多幅位于同一位置，不能构成体数据。</translation>
    </message>
    <message>
        <source>Its images differ in orientation or pixel spacing, so they do not form a volume.</source>
        <translation>图像的方向或像素间距不一致，不能构成体数据。</translation>
    </message>
    <message>
        <source>Its position, orientation or pixel spacing puts this slice %1 mm out of line with the others.</source>
        <translation>其位置、方向或像素间距使该层与其他层面偏差 %1 mm。</translation>
    </message>
    <message>
        <source>The file already exists, and nothing was written.</source>
        <translation>文件已存在，未写入任何内容。</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>无法写入（%1）。</translation>
    </message>
    <message>
        <source>A DICOM segmentation refers to its source images, and this scan was not opened from DICOM.</source>
        <translation>DICOM 分割需要引用源图像，而此扫描不是从 DICOM 打开的。</translation>
    </message>
    <message>
        <source>This file has changed since the scan was opened. Open the scan again.</source>
        <translation>打开扫描后此文件已更改。请重新打开扫描。</translation>
    </message>
    <message>
        <source>It is neither JSON nor a table whose header names the columns x, y and z.</source>
        <translation>它既不是 JSON，也不是表头含 x、y、z 列的表格。</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. With decimal commas, separate the cells by semicolons.</source>
        <translation>第 %1 行的单元格多于表头。若以逗号作小数点，请用分号分隔单元格。</translation>
    </message>
    <message>
        <source>A training case needs known levels. Confirm the level of one vertebra first.</source>
        <translation>训练病例需要已知的节段。请先确认一个椎骨的节段。</translation>
    </message>
    <message>
        <source>This export needs at least one vertebra, and a mask for each.</source>
        <translation>此导出至少需要一个椎骨，且每个椎骨都要有掩膜。</translation>
    </message>
    <message>
        <source>It is not in a format that can be read here (%1).</source>
        <translation>此处无法读取该格式（%1）。</translation>
    </message>
    <message>
        <source>Line or entry %1 lacks “%2”.</source>
        <translation>第 %1 行（条）缺少“%2”。</translation>
    </message>
    <message>
        <source>Line or entry %1 has a value that cannot be used: %2</source>
        <translation>第 %1 行（条）含有无法使用的值：%2</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have the other decimal mark. Use one decimal mark throughout.</source>
        <translation>第 %1 行为“%2”，但之前的数字使用另一种小数点。请统一使用一种小数点。</translation>
    </message>
    <message>
        <source>Line or entry %1 names %2 a second time.</source>
        <translation>第 %1 行（条）重复了 %2。</translation>
    </message>
    <message>
        <source>The point in line or entry %1 lies outside the scan. Check that the file belongs to this scan, and whether it is LPS or RAS.</source>
        <translation>第 %1 行（条）的点位于扫描范围之外。请核对文件是否属于此扫描，以及其坐标是 LPS 还是 RAS。</translation>
    </message>
    <message>
        <source>It holds no points.</source>
        <translation>其中没有点。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 points.</source>
        <translation>点数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 bytes.</source>
        <translation>长度超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>A newer Endplate wrote it, in format version %1. This one reads up to version %2.</source>
        <translation>它由较新的 Endplate 以格式版本 %1 写出。本程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>This review belongs to another scan.</source>
        <translation>此审阅属于另一个扫描。</translation>
    </message>
    <message>
        <source>No report has been made.</source>
        <translation>尚未生成报告。</translation>
    </message>
    <message>
        <source>“%1” is not an AE title. One has 1 to 16 plain letters, digits or signs.</source>
        <translation>“%1”不是 AE 名称。AE 名称由 1 到 16 个英文字母、数字或符号组成。</translation>
    </message>
    <message>
        <source>The receiver needs the AE title of at least one device that may send to it.</source>
        <translation>接收端至少需要一个允许发送的设备的 AE 名称。</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened (%2).</source>
        <translation>无法打开端口 %1（%2）。</translation>
    </message>
    <message>
        <source>For TLS, a receiver needs a key and its certificate, and a sender needs the certificates that it trusts.</source>
        <translation>使用 TLS 时，接收端需要私钥及其证书，发送端需要受信任的证书。</translation>
    </message>
    <message>
        <source>It cannot be used for TLS (%1).</source>
        <translation>无法用于 TLS（%1）。</translation>
    </message>
    <message>
        <source>The connection failed (%1). Check the address, the port, and whether both ends use TLS.</source>
        <translation>连接失败（%1）。请检查地址、端口以及两端是否都使用 TLS。</translation>
    </message>
    <message>
        <source>%1 was refused, because its AE title is not among those allowed.</source>
        <translation>已拒绝 %1，因为其 AE 名称不在允许之列。</translation>
    </message>
    <message>
        <source>A device was refused, because it called the AE title “%1”, which is not this receiver&apos;s.</source>
        <translation>已拒绝一台设备，因为它呼叫的 AE 名称“%1”不属于本接收端。</translation>
    </message>
    <message>
        <source>A connection was refused, because the limit of %1 is reached.</source>
        <translation>已拒绝一个连接，因为已达到 %1 个的上限。</translation>
    </message>
    <message>
        <source>A transfer broke off (%1). Images stored so far: %2. Send the series again.</source>
        <translation>传输中断（%1）。目前已存储的图像：%2。请重新发送该序列。</translation>
    </message>
    <message>
        <source>A damaged image from %1 was refused. Send the series again.</source>
        <translation>已拒收来自 %1 的一幅损坏图像。请重新发送该序列。</translation>
    </message>
    <message>
        <source>An image was refused, because it is larger than the %1 bytes that there is room for.</source>
        <translation>已拒收一幅图像，因为它超过了可容纳的 %1 字节。</translation>
    </message>
    <message>
        <source>An image was refused, because less than %1 bytes are free on this disk.</source>
        <translation>已拒收一幅图像，因为此磁盘的可用空间不足 %1 字节。</translation>
    </message>
    <message>
        <source>There is no DICOM file to send.</source>
        <translation>没有可发送的 DICOM 文件。</translation>
    </message>
    <message>
        <source>%1 rejected the connection. Check both AE titles.</source>
        <translation>%1 拒绝了连接。请检查双方的 AE 名称。</translation>
    </message>
    <message>
        <source>The PACS does not take this kind of object (%1). Nothing was sent.</source>
        <translation>PACS 不接受此类对象（%1）。未发送任何内容。</translation>
    </message>
    <message>
        <source>The PACS did not store it (%1). Files stored before it: %2.</source>
        <translation>PACS 未存储该文件（%1）。此前已存储的文件：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, and what is wrong with it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A saved review of this scan was not opened, and is left as it is. %1</source>
        <translation>此扫描的一份已保存审阅未被打开，并保持原样。%1</translation>
    </message>
    <message>
        <source>A saved review of this scan is damaged, and was set aside as %1. %2</source>
        <translation>此扫描的一份已保存审阅已损坏，已另存为 %1。%2</translation>
    </message>
    <message>
        <source>This computer has run out of memory.</source>
        <translation>本机内存已耗尽。</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Spine report</source>
        <translation>脊柱报告</translation>
    </message>
    <message>
        <source>For research only. Not a certified medical device.</source>
        <translation>仅供科研使用。并非经认证的医疗器械。</translation>
    </message>
    <message>
        <source>SYNTHETIC, NOT A PATIENT</source>
        <translation>合成数据，非真实患者</translation>
    </message>
    <message>
        <source>The patient&apos;s identity is left out</source>
        <translation>已略去患者身份信息</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>无患者姓名</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>Made by Endplate %1.</source>
        <translation>由 Endplate %1 生成。</translation>
    </message>
    <message>
        <source>Written on %1.</source>
        <translation>生成于 %1。</translation>
    </message>
    <message>
        <source>Model %1.</source>
        <translation>模型 %1。</translation>
    </message>
    <message>
        <source>A level or a grade with a question mark is the program&apos;s guess, which nobody has confirmed.</source>
        <translation>带问号的节段或分级是程序的推测，尚未经人工确认。</translation>
    </message>
    <message>
        <source>%1, set by hand</source>
        <translation>%1，手动设定</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审阅</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审阅</translation>
    </message>
    <message>
        <source>Screws</source>
        <translation>螺钉</translation>
    </message>
    <message>
        <source>No screw was found or added.</source>
        <translation>未找到或添加任何螺钉。</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>螺钉</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>穿破</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>分级</translation>
    </message>
    <message>
        <source>Gertzbein-Robbins grades: A no breach, B under 2 mm, C under 4 mm, D under 6 mm, E more.</source>
        <translation>Gertzbein-Robbins 分级：A 无穿破，B 小于 2 mm，C 小于 4 mm，D 小于 6 mm，E 更大。</translation>
    </message>
    <message>
        <source>Vertebrae</source>
        <translation>椎骨</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>节段</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
</context>
<context>
    <name>ReportMode</name>
    <message>
        <source>Write a PDF report instead of opening a window.</source>
        <translation>写出 PDF 报告，不打开窗口。</translation>
    </message>
    <message>
        <source>For a report: the scan&apos;s review.</source>
        <translation>用于报告：该扫描的审阅。</translation>
    </message>
    <message>
        <source>For a report: the series, as endplate-cli info numbers it.</source>
        <translation>用于报告：序列，编号与 endplate-cli info 一致。</translation>
    </message>
    <message>
        <source>For a report: leave out the patient&apos;s identity.</source>
        <translation>用于报告：不含患者身份信息。</translation>
    </message>
    <message>
        <source>For a report: replace the file if it is there.</source>
        <translation>用于报告：替换已存在的文件。</translation>
    </message>
    <message>
        <source>A report needs a scan and its review.</source>
        <translation>生成报告需要扫描及其审阅。</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Move centroid</source>
        <translation>移动中心点</translation>
    </message>
    <message>
        <source>Tilt planes</source>
        <translation>倾斜平面</translation>
    </message>
    <message>
        <source>Add vertebra</source>
        <translation>添加椎骨</translation>
    </message>
    <message>
        <source>Delete vertebra</source>
        <translation>删除椎骨</translation>
    </message>
    <message>
        <source>Reset vertebra</source>
        <translation>重置椎骨</translation>
    </message>
    <message>
        <source>Segment again</source>
        <translation>重新分割</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂画</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>标记为已审阅</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Delete measurement</source>
        <translation>删除测量</translation>
    </message>
    <message>
        <source>Import centroids</source>
        <translation>导入中心点</translation>
    </message>
    <message>
        <source>Find vertebrae</source>
        <translation>查找椎骨</translation>
    </message>
    <message>
        <source>Open review</source>
        <translation>打开审阅</translation>
    </message>
    <message>
        <source>Add screw</source>
        <translation>添加螺钉</translation>
    </message>
    <message>
        <source>Move screw</source>
        <translation>移动螺钉</translation>
    </message>
    <message>
        <source>Delete screw</source>
        <translation>删除螺钉</translation>
    </message>
    <message>
        <source>Grade screw</source>
        <translation>螺钉分级</translation>
    </message>
</context>
<context>
    <name>ScrewText</name>
    <message>
        <source>Screw</source>
        <translation>螺钉</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 左侧</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 右侧</translation>
    </message>
    <message>
        <source>Left screw</source>
        <translation>左侧螺钉</translation>
    </message>
    <message>
        <source>Right screw</source>
        <translation>右侧螺钉</translation>
    </message>
    <message>
        <source>Grade %1 proposed, not confirmed</source>
        <translation>建议 %1 级，未确认</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无分级</translation>
    </message>
    <message>
        <source>Grade %1, confirmed</source>
        <translation>%1 级，已确认</translation>
    </message>
    <message>
        <source>Grade %1, confirmed; %2 was proposed</source>
        <translation>%1 级，已确认；原建议为 %2 级</translation>
    </message>
    <message>
        <source>Not yet measured</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>No mask to measure in</source>
        <translation>没有可供测量的掩膜</translation>
    </message>
    <message>
        <source>Cannot be judged</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>No breach</source>
        <translation>无穿破</translation>
    </message>
    <message>
        <source>%1 medial</source>
        <translation>内侧 %1</translation>
    </message>
    <message>
        <source>%1 lateral</source>
        <translation>外侧 %1</translation>
    </message>
    <message>
        <source>%1 superior</source>
        <translation>上方 %1</translation>
    </message>
    <message>
        <source>%1 inferior</source>
        <translation>下方 %1</translation>
    </message>
    <message>
        <source>%1 anterior</source>
        <translation>前方 %1</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横截</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>纵切</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>矢状位</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>冠状位</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>轴位</translation>
    </message>
</context>
<context>
    <name>VertebraText</name>
    <message>
        <source>%1?</source>
        <comment>a guessed level</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Missing slices</source>
        <translation>层面缺失</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Level guessed</source>
        <translation>节段为推测</translation>
    </message>
    <message>
        <source>Level counted</source>
        <translation>节段由计数得出</translation>
    </message>
    <message>
        <source>Level confirmed</source>
        <translation>节段已确认</translation>
    </message>
    <message>
        <source>no mask</source>
        <translation>无掩膜</translation>
    </message>
    <message>
        <source>old mask</source>
        <translation>掩膜未更新</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>endplate::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Endplate</source>
        <translation>关于 Endplate</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Open DICOM folder…</source>
        <translation>打开 DICOM 文件夹…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Recent scans</source>
        <translation>最近的扫描</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Open the new scan</source>
        <translation>打开新扫描</translation>
    </message>
    <message>
        <source>Scans that arrived…</source>
        <translation>已接收的扫描…</translation>
    </message>
    <message>
        <source>Open the synthetic phantom</source>
        <translation>打开合成体模</translation>
    </message>
    <message>
        <source>Open review…</source>
        <translation>打开审阅…</translation>
    </message>
    <message>
        <source>Save review as…</source>
        <translation>审阅另存为…</translation>
    </message>
    <message>
        <source>Reviews from other windows</source>
        <translation>其他窗口的审阅</translation>
    </message>
    <message>
        <source>Import centroids…</source>
        <translation>导入中心点…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Write a PDF report</source>
        <translation>生成 PDF 报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Write it without the patient&apos;s identity</source>
        <translation>生成不含患者身份信息的报告</translation>
    </message>
    <message>
        <source>Send to the PACS…</source>
        <translation>发送到 PACS…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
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
        <source>Mark as reviewed, or confirm the grade</source>
        <translation>标记为已审阅或确认分级</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审阅</translation>
    </message>
    <message>
        <source>Grade the screw</source>
        <translation>为螺钉分级</translation>
    </message>
    <message>
        <source>Set level…</source>
        <translation>设定节段…</translation>
    </message>
    <message>
        <source>Segment again</source>
        <translation>重新分割</translation>
    </message>
    <message>
        <source>Reset to the prediction</source>
        <translation>重置为预测结果</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Left on screen</source>
        <translation>向屏幕左侧</translation>
    </message>
    <message>
        <source>Right on screen</source>
        <translation>向屏幕右侧</translation>
    </message>
    <message>
        <source>Up on screen</source>
        <translation>向屏幕上方</translation>
    </message>
    <message>
        <source>Down on screen</source>
        <translation>向屏幕下方</translation>
    </message>
    <message>
        <source>Find the vertebrae again</source>
        <translation>重新查找椎骨</translation>
    </message>
    <message>
        <source>Navigate</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>螺钉</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>直尺</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>加大画笔</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Leave the tool</source>
        <translation>退出工具</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Back to what is selected</source>
        <translation>回到所选对象</translation>
    </message>
    <message>
        <source>Next doubtful</source>
        <translation>下一个存疑</translation>
    </message>
    <message>
        <source>Next screw</source>
        <translation>下一枚螺钉</translation>
    </message>
    <message>
        <source>Previous screw</source>
        <translation>上一枚螺钉</translation>
    </message>
    <message>
        <source>Planes through the canal</source>
        <translation>平面经过椎管</translation>
    </message>
    <message>
        <source>One slice forward</source>
        <translation>向前一层</translation>
    </message>
    <message>
        <source>One slice back</source>
        <translation>向后一层</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole scan</source>
        <translation>整个扫描</translation>
    </message>
    <message>
        <source>Bone window</source>
        <translation>骨窗</translation>
    </message>
    <message>
        <source>Soft-tissue window</source>
        <translation>软组织窗</translation>
    </message>
    <message>
        <source>Metal window</source>
        <translation>金属窗</translation>
    </message>
    <message>
        <source>Slab MIP</source>
        <translation>厚层 MIP</translation>
    </message>
    <message>
        <source>Prone view</source>
        <translation>俯卧位视图</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Cross-hairs</source>
        <translation>十字线</translation>
    </message>
    <message>
        <source>Volume rendering</source>
        <translation>体绘制</translation>
    </message>
    <message>
        <source>Enlarge the view under the pointer</source>
        <translation>放大指针所在的视图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
</context>
<context>
    <name>endplate::AlertBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>endplate::Analyser</name>
    <message>
        <source>The second opinion failed. The result stands unchecked. %1</source>
        <translation>获取第二意见失败。结果未经核对。%1</translation>
    </message>
    <message>
        <source>The analysis failed. The slices and the tools still work. %1</source>
        <translation>分析失败。层面和工具仍可使用。%1</translation>
    </message>
    <message>
        <source>The vertebra could not be segmented. The brush still works. %1</source>
        <translation>无法分割该椎骨。画笔仍可使用。%1</translation>
    </message>
    <message>
        <source>Finding the vertebrae…</source>
        <translation>正在查找椎骨…</translation>
    </message>
    <message>
        <source>Segmenting the vertebrae…</source>
        <translation>正在分割椎骨…</translation>
    </message>
    <message>
        <source>Looking for screws…</source>
        <translation>正在查找螺钉…</translation>
    </message>
    <message>
        <source>Getting a second opinion…</source>
        <translation>正在获取第二意见…</translation>
    </message>
    <message>
        <source>Measuring the screws…</source>
        <translation>正在测量螺钉…</translation>
    </message>
    <message>
        <source>Segmenting the vertebra…</source>
        <translation>正在分割该椎骨…</translation>
    </message>
</context>
<context>
    <name>endplate::ArrivalBar</name>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>New scan: %1</source>
        <translation>新扫描：%1</translation>
    </message>
    <message>
        <source>Another patient</source>
        <translation>另一位患者</translation>
    </message>
    <message>
        <source>More waiting: %1</source>
        <translation>另有等待：%1</translation>
    </message>
</context>
<context>
    <name>endplate::Arrivals</name>
    <message>
        <source>The DICOM receiver is not running. %1</source>
        <translation>DICOM 接收端未运行。%1</translation>
    </message>
    <message>
        <source>The folder is not being watched. %1</source>
        <translation>文件夹未被监视。%1</translation>
    </message>
    <message>
        <source>A series arrived that cannot be opened. %1</source>
        <translation>收到一个无法打开的序列。%1</translation>
    </message>
</context>
<context>
    <name>endplate::Dialogs</name>
    <message>
        <source>Endplate reviews (*%1)</source>
        <translation>Endplate 审阅 (*%1)</translation>
    </message>
    <message>
        <source>Open a review</source>
        <translation>打开审阅</translation>
    </message>
    <message>
        <source>Import centroids</source>
        <translation>导入中心点</translation>
    </message>
    <message>
        <source>Slicer markups, VerSe centroids or a table (*.json *.csv)</source>
        <translation>Slicer 标记、VerSe 中心点或表格 (*.json *.csv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it, and the other files of that export?</source>
        <translation>%1 已存在。是否替换它以及该次导出的其他文件？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Open the scan that %1 belongs to first, and let its analysis end.</source>
        <translation>请先打开 %1 所属的扫描，并等待分析结束。</translation>
    </message>
    <message>
        <source>No PACS is set up. Enter one in the settings, in the File menu.</source>
        <translation>尚未设置 PACS。请在“文件”菜单的设置中填写。</translation>
    </message>
    <message>
        <source>Send the segmentation, the standard planes and the report to %1 at %2? They join the patient&apos;s study there.</source>
        <translation>是否将分割、标准平面和报告发送到 %2 上的 %1？它们将归入该患者的检查。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Open a folder of DICOM files</source>
        <translation>打开 DICOM 文件所在的文件夹</translation>
    </message>
    <message>
        <source>Open a scan</source>
        <translation>打开扫描</translation>
    </message>
    <message>
        <source>Save the review</source>
        <translation>保存审阅</translation>
    </message>
    <message>
        <source>This takes the place of your corrections. Undo brings them back only while this scan stays open.</source>
        <translation>这将取代您的修正。只有在此扫描保持打开期间才能撤销。</translation>
    </message>
    <message>
        <source>Finds the vertebrae in a CT or cone-beam scan, and turns the views to their standard planes.</source>
        <translation>在 CT 或锥形束扫描中查找椎骨，并将视图转到其标准平面。</translation>
    </message>
    <message>
        <source>For research only. Endplate is not a certified medical device, and must not be used for diagnosis or treatment. Its results can be wrong: check each against the images.</source>
        <translation>仅供科研使用。Endplate 并非经认证的医疗器械，不得用于诊断或治疗。其结果可能有误：请逐一对照图像核实。</translation>
    </message>
    <message>
        <source>The networks follow Doerrich et al. (standard planes) and Cheng et al. (segmentation). Their weights are under CC BY-SA 4.0; the model card beside them credits the scans that they learned from.</source>
        <translation>网络依据 Doerrich 等（标准平面）和 Cheng 等（分割）的方法。权重采用 CC BY-SA 4.0 许可；随附的模型卡注明了训练所用扫描的来源。</translation>
    </message>
    <message>
        <source>Built with Qt %1, VTK, DCMTK, ITK, LibTorch, Eigen and OpenJPEG.</source>
        <translation>使用 Qt %1、VTK、DCMTK、ITK、LibTorch、Eigen 和 OpenJPEG 构建。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>德文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>About Endplate</source>
        <translation>关于 Endplate</translation>
    </message>
</context>
<context>
    <name>endplate::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Masks and meshes</source>
        <translation>掩膜和网格</translation>
    </message>
    <message>
        <source>NIfTI, all vertebrae in one file</source>
        <translation>NIfTI，所有椎骨一个文件</translation>
    </message>
    <message>
        <source>NIfTI, one file per vertebra</source>
        <translation>NIfTI，每个椎骨一个文件</translation>
    </message>
    <message>
        <source>STL, one file per vertebra</source>
        <translation>STL，每个椎骨一个文件</translation>
    </message>
    <message>
        <source>STL, all vertebrae in one file</source>
        <translation>STL，所有椎骨一个文件</translation>
    </message>
    <message>
        <source>Centroids, planes and levels</source>
        <translation>中心点、平面和节段</translation>
    </message>
    <message>
        <source>vertebrae.json</source>
        <translation>vertebrae.json</translation>
    </message>
    <message>
        <source>3D Slicer markups</source>
        <translation>3D Slicer 标记</translation>
    </message>
    <message>
        <source>VerSe centroids</source>
        <translation>VerSe 中心点</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The images, without the patient&apos;s identity</source>
        <translation>图像，不含患者身份信息</translation>
    </message>
    <message>
        <source>The scan as NIfTI</source>
        <translation>NIfTI 格式的扫描</translation>
    </message>
    <message>
        <source>A case to train on</source>
        <translation>用于训练的病例</translation>
    </message>
    <message>
        <source>DICOM, with the patient&apos;s identity</source>
        <translation>DICOM，含患者身份信息</translation>
    </message>
    <message>
        <source>Segmentation (SEG)</source>
        <translation>分割（SEG）</translation>
    </message>
    <message>
        <source>Three standard-plane series per vertebra</source>
        <translation>每个椎骨三个标准平面序列</translation>
    </message>
    <message>
        <source>The PDF report</source>
        <translation>PDF 报告</translation>
    </message>
    <message>
        <source>Guessed levels are exported as 101, 102, … and not by name. Set a level first to name them.</source>
        <translation>推测的节段将导出为 101、102…，而不使用名称。如需命名，请先设定一个节段。</translation>
    </message>
    <message>
        <source>Some vertebrae have no mask, or one from before they were moved.</source>
        <translation>部分椎骨没有掩膜，或掩膜仍是移动之前的。</translation>
    </message>
</context>
<context>
    <name>endplate::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported to %1. Files written: %2.</source>
        <translation>已导出到 %1。写入的文件：%2。</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>Sending to the PACS…</source>
        <translation>正在发送到 PACS…</translation>
    </message>
    <message>
        <source>The PACS has stored everything. Objects sent: %1.</source>
        <translation>PACS 已全部存储。已发送的对象：%1。</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>PACS 已应答。</translation>
    </message>
</context>
<context>
    <name>endplate::FootBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Receiving on port %1</source>
        <translation>正在端口 %1 接收</translation>
    </message>
    <message>
        <source>For research only. Not a certified medical device.</source>
        <translation>仅供科研使用。并非经认证的医疗器械。</translation>
    </message>
    <message>
        <source>Open a scan, or drop one on this window.</source>
        <translation>请打开扫描，或将其拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>endplate::MainWindow</name>
    <message>
        <source>An export is still being written. Quitting cancels it.</source>
        <translation>导出仍在进行。退出将取消导出。</translation>
    </message>
    <message>
        <source>Your latest edits could not be saved. Quitting loses them.</source>
        <translation>您最近的编辑未能保存。退出将丢失这些编辑。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>endplate::MeasurePage</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Body height: front, middle, back</source>
        <translation>椎体高度：前、中、后</translation>
    </message>
    <message>
        <source>Pedicle width</source>
        <translation>椎弓根宽度</translation>
    </message>
    <message>
        <source>Not whole in this scan</source>
        <translation>在此扫描中不完整</translation>
    </message>
    <message>
        <source>%1   %2   %3 mm</source>
        <translation>%1   %2   %3 mm</translation>
    </message>
    <message>
        <source>Right %1   Left %2 mm</source>
        <translation>右 %1   左 %2 mm</translation>
    </message>
    <message>
        <source>Cobb %1</source>
        <translation>Cobb 角 %1</translation>
    </message>
    <message>
        <source>Kyphosis %1</source>
        <translation>后凸 %1</translation>
    </message>
    <message>
        <source>Cobb %1 right</source>
        <translation>Cobb 角 %1 右凸</translation>
    </message>
    <message>
        <source>Cobb %1 left</source>
        <translation>Cobb 角 %1 左凸</translation>
    </message>
    <message>
        <source>Between the two axial planes. The side is that to which the curve is convex.</source>
        <translation>两个轴位平面之间的夹角。所示为弯曲的凸侧。</translation>
    </message>
    <message>
        <source>Lordosis %1</source>
        <translation>前凸 %1</translation>
    </message>
    <message>
        <source>Ruler %1</source>
        <translation>直尺 %1</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>角度 %1</translation>
    </message>
</context>
<context>
    <name>endplate::Overview</name>
    <message>
        <source>Straightened</source>
        <translation>已拉直</translation>
    </message>
    <message>
        <source>There are no vertebrae to show.</source>
        <translation>没有可显示的椎骨。</translation>
    </message>
</context>
<context>
    <name>endplate::PatientBar</name>
    <message>
        <source>No scan is open</source>
        <translation>未打开扫描</translation>
    </message>
    <message>
        <source>SYNTHETIC, NOT A PATIENT</source>
        <translation>合成数据，非真实患者</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>无患者姓名</translation>
    </message>
    <message>
        <source>No scan time</source>
        <translation>无扫描时间</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>编号 %1</translation>
    </message>
</context>
<context>
    <name>endplate::ReviewKeeper</name>
    <message>
        <source>Looking for a saved review…</source>
        <translation>正在查找已保存的审阅…</translation>
    </message>
    <message>
        <source>Your review of this scan is back.</source>
        <translation>已恢复您对此扫描的审阅。</translation>
    </message>
    <message>
        <source>Another window has saved a review of the same scan. Both are kept: when the scan is next opened, the later one comes back and the File menu offers the other.</source>
        <translation>另一个窗口保存了同一扫描的审阅。两份都会保留：下次打开时恢复较新的一份，另一份可在“文件”菜单中找到。</translation>
    </message>
    <message>
        <source>Your latest edits are not saved. Make room, or save the review elsewhere from the File menu. %1</source>
        <translation>您最近的编辑尚未保存。请腾出空间，或通过“文件”菜单将审阅保存到别处。%1</translation>
    </message>
    <message>
        <source>Saved the review as %1.</source>
        <translation>审阅已保存为 %1。</translation>
    </message>
    <message>
        <source>Reading the review…</source>
        <translation>正在读取审阅…</translation>
    </message>
    <message>
        <source>Reading the centroids…</source>
        <translation>正在读取中心点…</translation>
    </message>
</context>
<context>
    <name>endplate::ScanOpener</name>
    <message>
        <source>Reading the scan…</source>
        <translation>正在读取扫描…</translation>
    </message>
    <message>
        <source>Making the synthetic phantom…</source>
        <translation>正在生成合成体模…</translation>
    </message>
</context>
<context>
    <name>endplate::ScrewPage</name>
    <message>
        <source>Diameter and length. Choose the diameter if you know it.</source>
        <translation>直径和长度。如果已知直径，请选择。</translation>
    </message>
</context>
<context>
    <name>endplate::SeriesDialog</name>
    <message>
        <source>Choose a series</source>
        <translation>选择序列</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Nothing here can be opened</source>
        <translation>此处没有可打开的内容</translation>
    </message>
    <message>
        <source>These scans belong to more than one patient.</source>
        <translation>这些扫描属于不止一位患者。</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 voxels
%4 × %5 × %6 mm</source>
        <translation>%1 × %2 × %3 体素
%4 × %5 × %6 mm</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Cannot be opened. %1</source>
        <translation>无法打开。%1</translation>
    </message>
</context>
<context>
    <name>endplate::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>PEM files, for the receiver and the PACS. With trusted certificates, the receiver demands one from every caller.</source>
        <translation>PEM 文件，供接收端和 PACS 使用。设置受信任的证书后，接收端会要求每个呼叫方出示证书。</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>受信任的证书</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Keys and folder</source>
        <translation>按键和文件夹</translation>
    </message>
    <message>
        <source>To give a command one more key, click its field and press the key, pedal or clicker.</source>
        <translation>要为命令增加按键，请点击其输入框，然后按下按键、脚踏或翻页器。</translation>
    </message>
    <message>
        <source>Exports and reports go to</source>
        <translation>导出和报告的保存位置</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>It applies to the next scan, and to “Find the vertebrae again” in the Edit menu.</source>
        <translation>适用于下一个扫描，以及“编辑”菜单中的“重新查找椎骨”。</translation>
    </message>
    <message>
        <source>How vertebrae are found</source>
        <translation>查找椎骨的方法</translation>
    </message>
    <message>
        <source>Check the result with the other methods, in the background</source>
        <translation>在后台用其他方法核对结果</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>A new scan is analysed and announced. It never replaces the one on screen.</source>
        <translation>新扫描会被分析并提示，绝不会替换屏幕上的扫描。</translation>
    </message>
    <message>
        <source>Receive scans by DICOM</source>
        <translation>通过 DICOM 接收扫描</translation>
    </message>
    <message>
        <source>This computer&apos;s AE title</source>
        <translation>本机的 AE 名称</translation>
    </message>
    <message>
        <source>Address (127.0.0.1 is this computer only)</source>
        <translation>地址（127.0.0.1 表示仅限本机）</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Allowed callers&apos; titles, with commas</source>
        <translation>允许的呼叫方名称，以英文逗号分隔</translation>
    </message>
    <message>
        <source>Keep received scans in</source>
        <translation>接收的扫描保存在</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>PACS</source>
        <translation>PACS</translation>
    </message>
    <message>
        <source>Where the File menu sends the segmentation, the standard planes and the report.</source>
        <translation>“文件”菜单发送分割、标准平面和报告的目标。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>AE title</source>
        <translation>AE 名称</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>正在连接…</translation>
    </message>
</context>
<context>
    <name>endplate::SidePanel</name>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Canal centre</source>
        <translation>椎管中心</translation>
    </message>
    <message>
        <source>Body centre</source>
        <translation>椎体中心</translation>
    </message>
    <message>
        <source>Where the three planes cross (C)</source>
        <translation>三个平面的交点（C）</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>节段</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>设定节段</translation>
    </message>
    <message>
        <source>How many thoracic vertebrae this patient has</source>
        <translation>该患者的胸椎数目</translation>
    </message>
    <message>
        <source>11 rib pairs</source>
        <translation>11 对肋骨</translation>
    </message>
    <message>
        <source>12 rib pairs</source>
        <translation>12 对肋骨</translation>
    </message>
    <message>
        <source>13 rib pairs</source>
        <translation>13 对肋骨</translation>
    </message>
    <message>
        <source>A level with “?” is a guess. Set one, and the others follow.</source>
        <translation>带“?”的节段为推测。设定其中一个，其余将随之更新。</translation>
    </message>
    <message>
        <source>No vertebrae yet. Choose Add, and click one.</source>
        <translation>尚无椎骨。请选择“添加”，然后点击一个椎骨。</translation>
    </message>
</context>
<context>
    <name>endplate::SliceTools</name>
    <message>
        <source>Scroll across the screw to slide along it. Return confirms the grade; 1 to 5 give another.</source>
        <translation>在横截视图中滚动可沿螺钉滑动。回车确认分级；1 到 5 指定其他分级。</translation>
    </message>
    <message>
        <source>Click a vertebra, or step with Up and Down. Wheel scrolls, right drag sets the window.</source>
        <translation>点击椎骨，或用上下键切换。滚轮翻层，右键拖动调窗。</translation>
    </message>
    <message>
        <source>Drag the head or the tip. Shift+arrows nudge the whole screw.</source>
        <translation>拖动钉头或钉尖。Shift+方向键可微调整枚螺钉。</translation>
    </message>
    <message>
        <source>Drag the ring to move the centroid, or a dot to tilt the planes. Shift+arrows nudge.</source>
        <translation>拖动圆环移动中心点，拖动圆点倾斜平面。Shift+方向键可微调。</translation>
    </message>
    <message>
        <source>Click the centre of a vertebral body.</source>
        <translation>点击椎体的中心。</translation>
    </message>
    <message>
        <source>Drag over the selected vertebra. The ball is %1 mm wide; [ and ] change that.</source>
        <translation>在所选椎骨上拖动。球形笔刷直径为 %1 mm；按 [ 和 ] 可调整。</translation>
    </message>
    <message>
        <source>Drag along the shaft, from its head to its tip.</source>
        <translation>沿钉杆从钉头拖到钉尖。</translation>
    </message>
    <message>
        <source>Drag, or click both ends.</source>
        <translation>拖动，或依次点击两端。</translation>
    </message>
    <message>
        <source>Click one end, the corner, and the other end.</source>
        <translation>依次点击一端、顶点和另一端。</translation>
    </message>
</context>
<context>
    <name>endplate::SliceView</name>
    <message>
        <source>%1, %2 mm MIP</source>
        <translation>%1，%2 mm MIP</translation>
    </message>
    <message>
        <source>W %1  L %2</source>
        <comment>window width and level</comment>
        <translation>窗宽 %1  窗位 %2</translation>
    </message>
    <message>
        <source>Slices are missing here</source>
        <translation>此处层面缺失</translation>
    </message>
</context>
<context>
    <name>endplate::SpineView</name>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this computer does not offer. Everything else works.</source>
        <translation>三维视图需要 OpenGL 3.2，本机不支持。其他功能均可使用。</translation>
    </message>
</context>
<context>
    <name>endplate::VertebraList</name>
    <message>
        <source>Vertebrae</source>
        <translation>椎骨</translation>
    </message>
</context>
<context>
    <name>endplate::Workspace</name>
    <message>
        <source>Open the scan that %1 belongs to. The review then opens by itself.</source>
        <translation>请打开 %1 所属的扫描，审阅随后会自动打开。</translation>
    </message>
    <message>
        <source>No doubtful vertebra is left to review.</source>
        <translation>已没有待审阅的存疑椎骨。</translation>
    </message>
    <message>
        <source>Draw the whole shaft, from its head to its tip.</source>
        <translation>请画出整根钉杆，从钉头到钉尖。</translation>
    </message>
    <message>
        <source>There is no proposal to confirm. Choose a grade.</source>
        <translation>没有可确认的建议。请选择分级。</translation>
    </message>
    <message>
        <source>This scan was also reviewed in another window. The File menu offers that review.</source>
        <translation>此扫描也在另一个窗口中审阅过。可在“文件”菜单中找到该审阅。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows each vertebra of a CT or cone-beam scan in its standard planes. For research only.</source>
        <translation>以标准平面显示 CT 或锥形束扫描中的每个椎骨。仅供科研使用。</translation>
    </message>
    <message>
        <source>A DICOM folder or file, a NIfTI, NRRD or MetaImage file, or a review. Without it, a synthetic phantom.</source>
        <translation>DICOM 文件夹或文件，NIfTI、NRRD 或 MetaImage 文件，或审阅文件。未指定时打开合成体模。</translation>
    </message>
    <message>
        <source>Name one scan at most.</source>
        <translation>最多只能指定一个扫描。</translation>
    </message>
</context>
</TS>
