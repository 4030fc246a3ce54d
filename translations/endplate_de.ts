<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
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
        <translation>Die Wirbel eines Scans finden und segmentieren und die Ergebnisse schreiben</translation>
    </message>
    <message>
        <source>Segment exactly these points: Slicer markups, VerSe JSON or a table</source>
        <translation>Genau diese Punkte segmentieren: Slicer-Markups, VerSe-JSON oder eine Tabelle</translation>
    </message>
    <message>
        <source>The analyse command failed on this scan.</source>
        <translation>Der Befehl analyse ist an diesem Scan gescheitert.</translation>
    </message>
    <message>
        <source>The scan shows no vertebra to time.</source>
        <translation>Der Scan zeigt keinen Wirbel, an dem sich die Zeit messen ließe.</translation>
    </message>
    <message>
        <source>Time each stage beside its baseline</source>
        <translation>Die Zeit jedes Schritts neben seiner Referenz messen</translation>
    </message>
    <message>
        <source>Instead of a phantom series of 512 x 512 x 512 voxels</source>
        <translation>Statt einer Phantomserie mit 512 x 512 x 512 Voxeln</translation>
    </message>
    <message>
        <source>The fastest of this many runs counts</source>
        <translation>Der schnellste von so vielen Läufen zählt</translation>
    </message>
    <message>
        <source>The name must end in .nii or .nii.gz.</source>
        <translation>Der Name muss auf .nii oder .nii.gz enden.</translation>
    </message>
    <message>
        <source>Write a scan as NIfTI, without the patient&apos;s identity</source>
        <translation>Einen Scan ohne Patientendaten als NIfTI schreiben</translation>
    </message>
    <message>
        <source>A .nii or .nii.gz file</source>
        <translation>Eine .nii- oder .nii.gz-Datei</translation>
    </message>
    <message>
        <source>Reference centres and planes are derived from the reference masks.</source>
        <translation>Referenzzentren und -ebenen sind aus den Referenzmasken abgeleitet.</translation>
    </message>
    <message>
        <source>Score the networks on labelled scans</source>
        <translation>Die Netze an annotierten Scans bewerten</translation>
    </message>
    <message>
        <source>Folders of scans and their masks</source>
        <translation>Ordner mit Scans und ihren Masken</translation>
    </message>
    <message>
        <source>Write an overlay picture of each scan to this folder</source>
        <translation>Zu jedem Scan ein Überlagerungsbild in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Also turn each scan and change its grey scale</source>
        <translation>Jeden Scan zusätzlich drehen und seine Grauskala ändern</translation>
    </message>
    <message>
        <source>%1: screws found in the scan itself: %2</source>
        <translation>%1: im Scan selbst gefundene Schrauben: %2</translation>
    </message>
    <message>
        <source>Score the screw analysis on C-arm scans simulated from labelled CT</source>
        <translation>Die Schraubenanalyse an C-Bogen-Scans bewerten, die aus annotierten CTs simuliert sind</translation>
    </message>
    <message>
        <source>A folder of scans and their masks</source>
        <translation>Ein Ordner mit Scans und ihren Masken</translation>
    </message>
    <message>
        <source>Simulated scans for each labelled case</source>
        <translation>Simulierte Scans je annotiertem Fall</translation>
    </message>
    <message>
        <source>Voxels along each edge of the 160 mm cube</source>
        <translation>Voxel entlang jeder Kante des 160-mm-Würfels</translation>
    </message>
    <message>
        <source>Another window saved an earlier version of this review. To export that one, add --review %1</source>
        <translation>Ein anderes Fenster hat eine frühere Fassung dieser Prüfung gespeichert. Um jene zu exportieren, --review %1 angeben</translation>
    </message>
    <message>
        <source>This scan has no saved review. Open it in the viewer, name a file with --review, or use &quot;analyse&quot;.</source>
        <translation>Zu diesem Scan gibt es keine gespeicherte Prüfung. Öffnen Sie ihn im Viewer, geben Sie mit --review eine Datei an oder verwenden Sie &quot;analyse&quot;.</translation>
    </message>
    <message>
        <source>The review was closed before its masks had followed the last edit. Open the scan in the viewer to finish them.</source>
        <translation>Die Prüfung wurde geschlossen, bevor ihre Masken der letzten Änderung gefolgt waren. Öffnen Sie den Scan im Viewer, um sie fertigzustellen.</translation>
    </message>
    <message>
        <source>Write the results of a scan as they were left in the viewer</source>
        <translation>Die Ergebnisse eines Scans so schreiben, wie sie im Viewer hinterlassen wurden</translation>
    </message>
    <message>
        <source>A review file, instead of the one saved for this scan</source>
        <translation>Eine Prüfungsdatei statt der zu diesem Scan gespeicherten</translation>
    </message>
    <message>
        <source>List the series in a file or folder, from their headers</source>
        <translation>Die Serien einer Datei oder eines Ordners anhand ihrer Header auflisten</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Label scans with a model, to train the next one on</source>
        <translation>Scans mit einem Modell annotieren, um das nächste daran zu trainieren</translation>
    </message>
    <message>
        <source>A folder of unlabelled scans</source>
        <translation>Ein Ordner mit nicht annotierten Scans</translation>
    </message>
    <message>
        <source>The folder to write to</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>A JSON file of levels to set and vertebrae to drop</source>
        <translation>Eine JSON-Datei mit zu setzenden Höhen und zu verwerfenden Wirbeln</translation>
    </message>
    <message>
        <source>Give --port, --watch or both.</source>
        <translation>Geben Sie --port, --watch oder beides an.</translation>
    </message>
    <message>
        <source>The store must lie outside the watched folder, or results would be taken for new scans.</source>
        <translation>Die Ablage muss außerhalb des überwachten Ordners liegen, sonst würden Ergebnisse für neue Scans gehalten.</translation>
    </message>
    <message>
        <source>This scan has been analysed before: %1</source>
        <translation>Dieser Scan wurde schon analysiert: %1</translation>
    </message>
    <message>
        <source>Analysing a scan of %1 images.</source>
        <translation>Ein Scan mit %1 Bildern wird analysiert.</translation>
    </message>
    <message>
        <source>Files stored by the PACS: %1</source>
        <translation>Vom PACS gespeicherte Dateien: %1</translation>
    </message>
    <message>
        <source>Listening as %1 on %2, port %3.</source>
        <translation>Empfangsbereit als %1 auf %2, Port %3.</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>%1 wird überwacht.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Receive scans over DICOM or from a folder, and analyse each</source>
        <translation>Scans über DICOM oder aus einem Ordner empfangen und jeden analysieren</translation>
    </message>
    <message>
        <source>Receive on this port</source>
        <translation>Auf diesem Port empfangen</translation>
    </message>
    <message>
        <source>The AE title that senders call</source>
        <translation>Der AE-Titel, den Sender anrufen</translation>
    </message>
    <message>
        <source>The AE titles that may send</source>
        <translation>Die AE-Titel, die senden dürfen</translation>
    </message>
    <message>
        <source>The folder for received images and results</source>
        <translation>Der Ordner für empfangene Bilder und Ergebnisse</translation>
    </message>
    <message>
        <source>The address to listen on; 0.0.0.0 is every network</source>
        <translation>Die Adresse für den Empfang; 0.0.0.0 steht für jedes Netz</translation>
    </message>
    <message>
        <source>Take the scans that appear in this folder</source>
        <translation>Die Scans übernehmen, die in diesem Ordner erscheinen</translation>
    </message>
    <message>
        <source>Seconds of silence after which a series is complete; 3 by default</source>
        <translation>Sekunden der Stille, nach denen eine Serie als vollständig gilt; Vorgabe 3</translation>
    </message>
    <message>
        <source>More are refused</source>
        <translation>Weitere werden abgewiesen</translation>
    </message>
    <message>
        <source>Larger images are refused</source>
        <translation>Größere Bilder werden abgewiesen</translation>
    </message>
    <message>
        <source>Images are refused while less is free on the disk</source>
        <translation>Bilder werden abgewiesen, solange auf dem Datenträger weniger frei ist</translation>
    </message>
    <message>
        <source>Send the DICOM results, unreviewed, to this PACS</source>
        <translation>Die DICOM-Ergebnisse ungeprüft an dieses PACS senden</translation>
    </message>
    <message>
        <source>Send with TLS, trusting these certificates</source>
        <translation>Mit TLS senden und diesen Zertifikaten vertrauen</translation>
    </message>
    <message>
        <source>Checks that failed: %1</source>
        <translation>Fehlgeschlagene Prüfungen: %1</translation>
    </message>
    <message>
        <source>Check this installation, and print the result for a bug report</source>
        <translation>Diese Installation prüfen und das Ergebnis für einen Fehlerbericht ausgeben</translation>
    </message>
    <message>
        <source>Send DICOM files to a PACS</source>
        <translation>DICOM-Dateien an ein PACS senden</translation>
    </message>
    <message>
        <source>Files, or folders such as an export&apos;s</source>
        <translation>Dateien oder Ordner, etwa der eines Exports</translation>
    </message>
    <message>
        <source>The PACS</source>
        <translation>Das PACS</translation>
    </message>
    <message>
        <source>The AE title by which it knows this program</source>
        <translation>Der AE-Titel, unter dem es dieses Programm kennt</translation>
    </message>
    <message>
        <source>Only test the connection</source>
        <translation>Nur die Verbindung testen</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>Das PACS antwortet.</translation>
    </message>
    <message>
        <source>The mask holds no vertebra.</source>
        <translation>Die Maske enthält keinen Wirbel.</translation>
    </message>
    <message>
        <source>The spine has no vertebra %1.</source>
        <translation>Die Wirbelsäule hat keinen Wirbel %1.</translation>
    </message>
    <message>
        <source>The mask lies outside the scan.</source>
        <translation>Die Maske liegt außerhalb des Scans.</translation>
    </message>
    <message>
        <source>Written to %1. Vertebrae: %2. Screws: %3.</source>
        <translation>Nach %1 geschrieben. Wirbel: %2. Schrauben: %3.</translation>
    </message>
    <message>
        <source>How many levels get pedicle screws</source>
        <translation>Wie viele Höhen Pedikelschrauben erhalten</translation>
    </message>
    <message>
        <source>The share of screws that is aimed badly</source>
        <translation>Der Anteil fehlplatzierter Schrauben</translation>
    </message>
    <message>
        <source>Leave the screws unconnected</source>
        <translation>Die Schrauben unverbunden lassen</translation>
    </message>
    <message>
        <source>Put a cage into the middle disc</source>
        <translation>Einen Cage in das mittlere Bandscheibenfach setzen</translation>
    </message>
    <message>
        <source>Put a plate in front of the middle disc</source>
        <translation>Eine Platte vor das mittlere Bandscheibenfach setzen</translation>
    </message>
    <message>
        <source>Steel instead of titanium</source>
        <translation>Stahl statt Titan</translation>
    </message>
    <message>
        <source>Photons detected per square millimetre</source>
        <translation>Erfasste Photonen je Quadratmillimeter</translation>
    </message>
    <message>
        <source>Scatter over primary signal</source>
        <translation>Verhältnis von Streu- zu Primärsignal</translation>
    </message>
    <message>
        <source>Grey values per Hounsfield unit</source>
        <translation>Grauwerte je Hounsfield-Einheit</translation>
    </message>
    <message>
        <source>The grey value of water</source>
        <translation>Der Grauwert von Wasser</translation>
    </message>
    <message>
        <source>Scan a CT with a simulated C-arm, and write the scan with its ground truth</source>
        <translation>Ein CT mit einem simulierten C-Bogen aufnehmen und den Scan samt Referenzdaten schreiben</translation>
    </message>
    <message>
        <source>A CT in Hounsfield units; without it, the phantom</source>
        <translation>Ein CT in Hounsfield-Einheiten; sonst das Phantom</translation>
    </message>
    <message>
        <source>Its mask, in VerSe numbers</source>
        <translation>Seine Maske, in VerSe-Nummern</translation>
    </message>
    <message>
        <source>The folder for the results</source>
        <translation>Der Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>The level in the middle of the cube, such as L3</source>
        <translation>Die Höhe in der Mitte des Würfels, etwa L3</translation>
    </message>
    <message>
        <source>Degrees by which the cube is turned about x, y and z</source>
        <translation>Grad, um die der Würfel um x, y und z gedreht wird</translation>
    </message>
    <message>
        <source>The same seed gives the same scan</source>
        <translation>Derselbe Startwert ergibt denselben Scan</translation>
    </message>
    <message>
        <source>Draw phantom, level, implants and device from the seed</source>
        <translation>Phantom, Höhe, Implantate und Gerät aus dem Startwert ziehen</translation>
    </message>
    <message>
        <source>%1 holds no whole vertebra in VerSe&apos;s label numbers.</source>
        <translation>%1 enthält keinen ganzen Wirbel mit VerSe-Nummern.</translation>
    </message>
    <message>
        <source>Packed %1 (whole vertebrae: %2)</source>
        <translation>%1 gepackt (ganze Wirbel: %2)</translation>
    </message>
    <message>
        <source>The data holds no labelled scan and no shape.</source>
        <translation>Die Daten enthalten weder einen annotierten Scan noch eine Form.</translation>
    </message>
    <message>
        <source>Train or fine-tune the networks</source>
        <translation>Die Netze trainieren oder nachtrainieren</translation>
    </message>
    <message>
        <source>Folders of labelled scans and shapes</source>
        <translation>Ordner mit annotierten Scans und Formen</translation>
    </message>
    <message>
        <source>Folders that the label command wrote</source>
        <translation>Ordner, die der Befehl label geschrieben hat</translation>
    </message>
    <message>
        <source>Cases whose masks the segmenter should seldom see</source>
        <translation>Fälle, deren Masken das Segmentierungsnetz selten sehen soll</translation>
    </message>
    <message>
        <source>Finds the vertebrae in a CT or cone-beam CT scan. Research software, not a certified medical device.</source>
        <translation>Findet die Wirbel in einem CT oder Kegelstrahl-CT. Forschungssoftware, kein zertifiziertes Medizinprodukt.</translation>
    </message>
    <message>
        <source>Choose another name, or add --replace.</source>
        <translation>Wählen Sie einen anderen Namen oder geben Sie --replace an.</translation>
    </message>
    <message>
        <source>Use TLS with this private key (PEM, no password)</source>
        <translation>TLS mit diesem privaten Schlüssel verwenden (PEM, ohne Passwort)</translation>
    </message>
    <message>
        <source>The certificate of that key</source>
        <translation>Das Zertifikat zu diesem Schlüssel</translation>
    </message>
    <message>
        <source>Use TLS, and accept only these certificates or those that they issued</source>
        <translation>TLS verwenden und nur diese oder von ihnen ausgestellte Zertifikate annehmen</translation>
    </message>
    <message>
        <source>Give it as TITLE@HOST:PORT.</source>
        <translation>Geben Sie es als TITEL@HOST:PORT an.</translation>
    </message>
    <message>
        <source>%1? (a guess)</source>
        <translation>%1? (vermutet)</translation>
    </message>
    <message>
        <source>What to write, by default nifti,stl,json. Any of: %1</source>
        <translation>Was geschrieben wird, Vorgabe nifti,stl,json. Zur Wahl: %1</translation>
    </message>
    <message>
        <source>Write report.pdf too</source>
        <translation>Auch report.pdf schreiben</translation>
    </message>
    <message>
        <source>Leave the patient&apos;s identity out of the report</source>
        <translation>Die Patientendaten im Bericht weglassen</translation>
    </message>
    <message>
        <source>Files written to %1: %2</source>
        <translation>Nach %1 geschriebene Dateien: %2</translation>
    </message>
    <message>
        <source>The report could not be made. %1</source>
        <translation>Der Bericht konnte nicht erstellt werden. %1</translation>
    </message>
    <message>
        <source>A DICOM folder or file, or a NIfTI, NRRD or MetaImage file</source>
        <translation>Ein DICOM-Ordner, eine DICOM-Datei oder eine NIfTI-, NRRD- oder MetaImage-Datei</translation>
    </message>
    <message>
        <source>Which series to open, numbered as by &quot;info&quot;</source>
        <translation>Welche Serie geöffnet wird, nummeriert wie bei &quot;info&quot;</translation>
    </message>
    <message>
        <source>Choose one with --series N.</source>
        <translation>Wählen Sie eine mit --series N.</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>Series %1: %2</source>
        <translation>Serie %1: %2</translation>
    </message>
    <message>
        <source>Cannot be opened. %1</source>
        <translation>Lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 voxels of %4 × %5 × %6 mm</source>
        <translation>%1 × %2 × %3 Voxel zu %4 × %5 × %6 mm</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 and %2 both claim to be the same case.</source>
        <translation>%1 und %2 geben sich beide als derselbe Fall aus.</translation>
    </message>
    <message>
        <source>%1 has more labels than a spine has vertebrae.</source>
        <translation>%1 hat mehr Labels, als eine Wirbelsäule Wirbel hat.</translation>
    </message>
    <message>
        <source>%1 has no scan that goes with it.</source>
        <translation>Zu %1 gehört kein Scan.</translation>
    </message>
    <message>
        <source>%1 holds no scan.</source>
        <translation>%1 enthält keinen Scan.</translation>
    </message>
    <message>
        <source>A model folder, instead of the one that ships</source>
        <translation>Ein Modellordner statt des mitgelieferten</translation>
    </message>
    <message>
        <source>How vertebrae are found</source>
        <translation>Wie Wirbel gefunden werden</translation>
    </message>
    <message>
        <source>Flag each vertebra whose mask the other methods dispute</source>
        <translation>Jeden Wirbel markieren, dessen Maske die anderen Methoden anders zeichnen</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Slices are missing (slices: %1, gaps: %2, in all %3 mm). The rest keeps its true place, and each gap is left empty.</source>
        <translation>Es fehlen Schichten (Schichten: %1, Lücken: %2, insgesamt %3 mm). Der Rest behält seine wahre Lage, und jede Lücke bleibt leer.</translation>
    </message>
    <message>
        <source>The slices are sheared by a gantry tilt of %1°. They were resampled to their true positions.</source>
        <translation>Die Schichten sind durch eine Gantry-Neigung von %1° geschert. Sie wurden auf ihre wahren Positionen umgerechnet.</translation>
    </message>
    <message>
        <source>The slice spacing changes from %1 mm to %2 mm. The scan was resampled at %3 mm.</source>
        <translation>Der Schichtabstand wechselt zwischen %1 mm und %2 mm. Der Scan wurde auf %3 mm umgerechnet.</translation>
    </message>
    <message>
        <source>The header states a slice spacing of %1 mm, but the slices lie %2 mm apart. Their positions were used.</source>
        <translation>Der Header nennt einen Schichtabstand von %1 mm, doch die Schichten liegen %2 mm auseinander. Ihre Positionen wurden verwendet.</translation>
    </message>
    <message>
        <source>Duplicate copies of images were left out (%1).</source>
        <translation>Doppelte Bilder wurden weggelassen (%1).</translation>
    </message>
    <message>
        <source>The series holds several acquisitions. This is number %1 of %2.</source>
        <translation>Die Serie enthält mehrere Aufnahmen. Dies ist Nummer %1 von %2.</translation>
    </message>
    <message>
        <source>The images have been through lossy compression.</source>
        <translation>Die Bilder wurden verlustbehaftet komprimiert.</translation>
    </message>
    <message>
        <source>Some slices lie up to %1 mm beside the others. Each was put where its header says.</source>
        <translation>Einige Schichten sind um bis zu %1 mm gegen die anderen versetzt. Jede wurde dorthin gelegt, wo ihr Header es angibt.</translation>
    </message>
    <message>
        <source>The images are stored as negatives (MONOCHROME1) and were inverted. The values may not be Hounsfield units.</source>
        <translation>Die Bilder sind als Negative gespeichert (MONOCHROME1) und wurden invertiert. Die Werte sind möglicherweise keine Hounsfield-Einheiten.</translation>
    </message>
    <message>
        <source>The modality is %1. Endplate finds vertebrae only in CT and cone-beam CT.</source>
        <translation>Die Modalität ist %1. Endplate findet Wirbel nur in CT und Kegelstrahl-CT.</translation>
    </message>
    <message>
        <source>The patient&apos;s name does not fit the stated character set “%1”, so part of it cannot be shown.</source>
        <translation>Der Patientenname passt nicht zum angegebenen Zeichensatz „%1“ und lässt sich daher nur teilweise anzeigen.</translation>
    </message>
    <message>
        <source>The file&apos;s qform and sform disagree by up to %1 mm. The sform was used; check left and right.</source>
        <translation>qform und sform der Datei weichen um bis zu %1 mm voneinander ab. Die sform wurde verwendet; prüfen Sie links und rechts.</translation>
    </message>
    <message>
        <source>The file&apos;s sform is unusable, so its qform was used.</source>
        <translation>Die sform der Datei ist unbrauchbar, daher wurde ihre qform verwendet.</translation>
    </message>
    <message>
        <source>The file does not state its orientation. The format&apos;s default (LPS) was used; check left and right.</source>
        <translation>Die Datei gibt ihre Orientierung nicht an. Die Vorgabe des Formats (LPS) wurde verwendet; prüfen Sie links und rechts.</translation>
    </message>
    <message>
        <source>Damaged files lie in the same folder (%1). They may be slices of this scan.</source>
        <translation>Im selben Ordner liegen beschädigte Dateien (%1). Sie könnten Schichten dieses Scans sein.</translation>
    </message>
    <message>
        <source>No vertebrae were found in this scan.</source>
        <translation>In diesem Scan wurden keine Wirbel gefunden.</translation>
    </message>
    <message>
        <source>The anatomy is turned by %1° against the scan&apos;s stated orientation. Left and right were taken from the anatomy.</source>
        <translation>Die Anatomie ist um %1° gegen die angegebene Orientierung des Scans gedreht. Links und rechts wurden aus der Anatomie bestimmt.</translation>
    </message>
    <message>
        <source>A vertebra seems to be missing between two that were found. Check the levels.</source>
        <translation>Zwischen zwei gefundenen Wirbeln scheint einer zu fehlen. Prüfen Sie die Höhen.</translation>
    </message>
    <message>
        <source>The GPU failed, so the analysis went on with the CPU.</source>
        <translation>Die GPU ist ausgefallen, daher lief die Analyse auf der CPU weiter.</translation>
    </message>
    <message>
        <source>This scan is synthetic. It shows no patient.</source>
        <translation>Dieser Scan ist synthetisch. Er zeigt keinen Patienten.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Lesen ist nicht möglich (%1).</translation>
    </message>
    <message>
        <source>No DICOM, NIfTI, NRRD or MetaImage scan was found.</source>
        <translation>Es wurde kein DICOM-, NIfTI-, NRRD- oder MetaImage-Scan gefunden.</translation>
    </message>
    <message>
        <source>None of its %1 series is a volume that can be opened.</source>
        <translation>Keine der %1 Serien ist ein Volumen, das sich öffnen lässt.</translation>
    </message>
    <message>
        <source>It holds %1 volumes, and one has to be chosen.</source>
        <translation>Es sind %1 Volumen enthalten, von denen eines gewählt werden muss.</translation>
    </message>
    <message>
        <source>There is no series %1; the numbers run from 1 to %2.</source>
        <translation>Es gibt keine Serie %1; die Nummern reichen von 1 bis %2.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files. Open a folder further down.</source>
        <translation>Es sind mehr als die zulässigen %1 Dateien enthalten. Öffnen Sie einen Unterordner.</translation>
    </message>
    <message>
        <source>A volume of %1 × %2 × %3 voxels is too large. The limit is %4 along an axis and %5 in all.</source>
        <translation>Ein Volumen mit %1 × %2 × %3 Voxeln ist zu groß. Die Grenze liegt bei %4 je Achse und %5 insgesamt.</translation>
    </message>
    <message>
        <source>This computer has too little memory for it.</source>
        <translation>Dieser Computer hat dafür zu wenig Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its data does. Copy it again.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor ihren Daten. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file is truncated or its header is wrong: it claims %1 bytes but holds %2.</source>
        <translation>Die Datei ist abgeschnitten oder ihr Header ist falsch: Er nennt %1 Bytes, enthalten sind %2.</translation>
    </message>
    <message>
        <source>The file is corrupt.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The file is corrupt (%1).</source>
        <translation>Die Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>Its geometry is missing (%1), so it cannot be placed in the patient.</source>
        <translation>Die Geometrie fehlt (%1), daher ist die Lage im Patienten nicht bestimmbar.</translation>
    </message>
    <message>
        <source>Its geometry is impossible (%1), so it cannot be placed in the patient.</source>
        <translation>Die Geometrie ist unmöglich (%1), daher ist die Lage im Patienten nicht bestimmbar.</translation>
    </message>
    <message>
        <source>Its encoding is not supported (%1). Export the scan again, uncompressed.</source>
        <translation>Die Kodierung wird nicht unterstützt (%1). Exportieren Sie den Scan erneut, unkomprimiert.</translation>
    </message>
    <message>
        <source>Its kind of pixel is not supported (%1).</source>
        <translation>Die Pixelart wird nicht unterstützt (%1).</translation>
    </message>
    <message>
        <source>It is a single slice, not a volume.</source>
        <translation>Es ist eine einzelne Schicht, kein Volumen.</translation>
    </message>
    <message>
        <source>It holds %1 volumes along a further dimension. Save one of them by itself.</source>
        <translation>Es sind %1 Volumen entlang einer weiteren Dimension enthalten. Speichern Sie eines davon einzeln.</translation>
    </message>
    <message>
        <source>It is not a label image: it holds the value %1.</source>
        <translation>Es ist kein Labelbild: Es enthält den Wert %1.</translation>
    </message>
    <message>
        <source>It is a localiser, not a volume.</source>
        <translation>Es ist ein Topogramm, kein Volumen.</translation>
    </message>
    <message>
        <source>It holds X-ray projections, not a reconstructed volume.</source>
        <translation>Es sind Röntgenprojektionen, kein rekonstruiertes Volumen.</translation>
    </message>
    <message>
        <source>It is a report or another object without an image (%1).</source>
        <translation>Es ist ein Bericht oder ein anderes Objekt ohne Bild (%1).</translation>
    </message>
    <message>
        <source>It is a map that was computed from a scan, not a scan (%1).</source>
        <translation>Es ist eine aus einem Scan berechnete Karte, kein Scan (%1).</translation>
    </message>
    <message>
        <source>Among its %1 images several lie at the same position, and they do not form a volume.</source>
        <translation>Von den %1 Bildern liegen mehrere an derselben Position, und sie bilden kein Volumen.</translation>
    </message>
    <message>
        <source>Its images differ in orientation or pixel spacing, so they do not form a volume.</source>
        <translation>Die Bilder unterscheiden sich in Orientierung oder Pixelabstand und bilden daher kein Volumen.</translation>
    </message>
    <message>
        <source>Its position, orientation or pixel spacing puts this slice %1 mm out of line with the others.</source>
        <translation>Position, Orientierung oder Pixelabstand versetzen diese Schicht um %1 mm gegen die anderen.</translation>
    </message>
    <message>
        <source>The file already exists, and nothing was written.</source>
        <translation>Die Datei existiert bereits, und es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Schreiben ist nicht möglich (%1).</translation>
    </message>
    <message>
        <source>A DICOM segmentation refers to its source images, and this scan was not opened from DICOM.</source>
        <translation>Eine DICOM-Segmentierung verweist auf ihre Quellbilder, doch dieser Scan wurde nicht aus DICOM geöffnet.</translation>
    </message>
    <message>
        <source>This file has changed since the scan was opened. Open the scan again.</source>
        <translation>Diese Datei hat sich seit dem Öffnen des Scans geändert. Öffnen Sie den Scan erneut.</translation>
    </message>
    <message>
        <source>It is neither JSON nor a table whose header names the columns x, y and z.</source>
        <translation>Es ist weder JSON noch eine Tabelle, deren Kopfzeile die Spalten x, y und z nennt.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. With decimal commas, separate the cells by semicolons.</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile. Trennen Sie bei Dezimalkommas die Zellen mit Semikolons.</translation>
    </message>
    <message>
        <source>A training case needs known levels. Confirm the level of one vertebra first.</source>
        <translation>Ein Trainingsfall braucht bekannte Höhen. Bestätigen Sie zuerst die Höhe eines Wirbels.</translation>
    </message>
    <message>
        <source>This export needs at least one vertebra, and a mask for each.</source>
        <translation>Dieser Export braucht mindestens einen Wirbel und für jeden eine Maske.</translation>
    </message>
    <message>
        <source>It is not in a format that can be read here (%1).</source>
        <translation>Das Format lässt sich hier nicht lesen (%1).</translation>
    </message>
    <message>
        <source>Line or entry %1 lacks “%2”.</source>
        <translation>In Zeile oder Eintrag %1 fehlt „%2“.</translation>
    </message>
    <message>
        <source>Line or entry %1 has a value that cannot be used: %2</source>
        <translation>Zeile oder Eintrag %1 hat einen unbrauchbaren Wert: %2</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have the other decimal mark. Use one decimal mark throughout.</source>
        <translation>In Zeile %1 steht „%2“, doch frühere Zahlen haben das andere Dezimalzeichen. Verwenden Sie durchgehend dasselbe.</translation>
    </message>
    <message>
        <source>Line or entry %1 names %2 a second time.</source>
        <translation>Zeile oder Eintrag %1 nennt %2 ein zweites Mal.</translation>
    </message>
    <message>
        <source>The point in line or entry %1 lies outside the scan. Check that the file belongs to this scan, and whether it is LPS or RAS.</source>
        <translation>Der Punkt in Zeile oder Eintrag %1 liegt außerhalb des Scans. Prüfen Sie, ob die Datei zu diesem Scan gehört und ob sie LPS oder RAS verwendet.</translation>
    </message>
    <message>
        <source>It holds no points.</source>
        <translation>Es sind keine Punkte enthalten.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 points.</source>
        <translation>Es sind mehr als die zulässigen %1 Punkte enthalten.</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 bytes.</source>
        <translation>Die Datei ist länger als die zulässigen %1 Bytes.</translation>
    </message>
    <message>
        <source>A newer Endplate wrote it, in format version %1. This one reads up to version %2.</source>
        <translation>Ein neueres Endplate hat sie in Formatversion %1 geschrieben. Dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>This review belongs to another scan.</source>
        <translation>Diese Prüfung gehört zu einem anderen Scan.</translation>
    </message>
    <message>
        <source>No report has been made.</source>
        <translation>Es wurde kein Bericht erstellt.</translation>
    </message>
    <message>
        <source>“%1” is not an AE title. One has 1 to 16 plain letters, digits or signs.</source>
        <translation>„%1“ ist kein AE-Titel. Ein solcher hat 1 bis 16 einfache Buchstaben, Ziffern oder Zeichen.</translation>
    </message>
    <message>
        <source>The receiver needs the AE title of at least one device that may send to it.</source>
        <translation>Der Empfänger braucht den AE-Titel mindestens eines Geräts, das an ihn senden darf.</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened (%2).</source>
        <translation>Port %1 lässt sich nicht öffnen (%2).</translation>
    </message>
    <message>
        <source>For TLS, a receiver needs a key and its certificate, and a sender needs the certificates that it trusts.</source>
        <translation>Für TLS braucht ein Empfänger einen Schlüssel samt Zertifikat und ein Sender die Zertifikate, denen er vertraut.</translation>
    </message>
    <message>
        <source>It cannot be used for TLS (%1).</source>
        <translation>Die Datei ist für TLS nicht verwendbar (%1).</translation>
    </message>
    <message>
        <source>The connection failed (%1). Check the address, the port, and whether both ends use TLS.</source>
        <translation>Die Verbindung ist fehlgeschlagen (%1). Prüfen Sie Adresse, Port und ob beide Seiten TLS verwenden.</translation>
    </message>
    <message>
        <source>%1 was refused, because its AE title is not among those allowed.</source>
        <translation>%1 wurde abgewiesen, weil der AE-Titel nicht zugelassen ist.</translation>
    </message>
    <message>
        <source>A device was refused, because it called the AE title “%1”, which is not this receiver&apos;s.</source>
        <translation>Ein Gerät wurde abgewiesen, weil es den AE-Titel „%1“ anrief, der nicht zu diesem Empfänger gehört.</translation>
    </message>
    <message>
        <source>A connection was refused, because the limit of %1 is reached.</source>
        <translation>Eine Verbindung wurde abgewiesen, weil die Grenze von %1 erreicht ist.</translation>
    </message>
    <message>
        <source>A transfer broke off (%1). Images stored so far: %2. Send the series again.</source>
        <translation>Eine Übertragung ist abgebrochen (%1). Bisher gespeicherte Bilder: %2. Senden Sie die Serie erneut.</translation>
    </message>
    <message>
        <source>A damaged image from %1 was refused. Send the series again.</source>
        <translation>Ein beschädigtes Bild von %1 wurde abgewiesen. Senden Sie die Serie erneut.</translation>
    </message>
    <message>
        <source>An image was refused, because it is larger than the %1 bytes that there is room for.</source>
        <translation>Ein Bild wurde abgewiesen, weil es größer ist als die %1 Bytes, für die Platz ist.</translation>
    </message>
    <message>
        <source>An image was refused, because less than %1 bytes are free on this disk.</source>
        <translation>Ein Bild wurde abgewiesen, weil auf diesem Datenträger weniger als %1 Bytes frei sind.</translation>
    </message>
    <message>
        <source>There is no DICOM file to send.</source>
        <translation>Es gibt keine DICOM-Datei zum Senden.</translation>
    </message>
    <message>
        <source>%1 rejected the connection. Check both AE titles.</source>
        <translation>%1 hat die Verbindung abgelehnt. Prüfen Sie beide AE-Titel.</translation>
    </message>
    <message>
        <source>The PACS does not take this kind of object (%1). Nothing was sent.</source>
        <translation>Das PACS nimmt diese Art von Objekt nicht an (%1). Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The PACS did not store it (%1). Files stored before it: %2.</source>
        <translation>Das PACS hat die Datei nicht gespeichert (%1). Zuvor gespeicherte Dateien: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A file&apos;s name, and what is wrong with it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A saved review of this scan was not opened, and is left as it is. %1</source>
        <translation>Eine gespeicherte Prüfung dieses Scans wurde nicht geöffnet und bleibt unverändert. %1</translation>
    </message>
    <message>
        <source>A saved review of this scan is damaged, and was set aside as %1. %2</source>
        <translation>Eine gespeicherte Prüfung dieses Scans ist beschädigt und wurde als %1 beiseitegelegt. %2</translation>
    </message>
    <message>
        <source>This computer has run out of memory.</source>
        <translation>Der Arbeitsspeicher dieses Computers ist erschöpft.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Spine report</source>
        <translation>Wirbelsäulenbericht</translation>
    </message>
    <message>
        <source>For research only. Not a certified medical device.</source>
        <translation>Nur für die Forschung. Kein zertifiziertes Medizinprodukt.</translation>
    </message>
    <message>
        <source>SYNTHETIC, NOT A PATIENT</source>
        <translation>SYNTHETISCH, KEIN PATIENT</translation>
    </message>
    <message>
        <source>The patient&apos;s identity is left out</source>
        <translation>Ohne Patientendaten</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>Kein Patientenname</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Made by Endplate %1.</source>
        <translation>Erstellt mit Endplate %1.</translation>
    </message>
    <message>
        <source>Written on %1.</source>
        <translation>Geschrieben am %1.</translation>
    </message>
    <message>
        <source>Model %1.</source>
        <translation>Modell %1.</translation>
    </message>
    <message>
        <source>A level or a grade with a question mark is the program&apos;s guess, which nobody has confirmed.</source>
        <translation>Eine Höhe oder ein Grad mit Fragezeichen ist eine Vermutung des Programms, die niemand bestätigt hat.</translation>
    </message>
    <message>
        <source>%1, set by hand</source>
        <translation>%1, von Hand gesetzt</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Screws</source>
        <translation>Schrauben</translation>
    </message>
    <message>
        <source>No screw was found or added.</source>
        <translation>Es wurde keine Schraube gefunden oder hinzugefügt.</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>Schraube</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>Perforation</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Gertzbein-Robbins grades: A no breach, B under 2 mm, C under 4 mm, D under 6 mm, E more.</source>
        <translation>Grade nach Gertzbein-Robbins: A keine Perforation, B unter 2 mm, C unter 4 mm, D unter 6 mm, E mehr.</translation>
    </message>
    <message>
        <source>Vertebrae</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
</context>
<context>
    <name>ReportMode</name>
    <message>
        <source>Write a PDF report instead of opening a window.</source>
        <translation>Einen PDF-Bericht schreiben, statt ein Fenster zu öffnen.</translation>
    </message>
    <message>
        <source>For a report: the scan&apos;s review.</source>
        <translation>Für einen Bericht: die Prüfung des Scans.</translation>
    </message>
    <message>
        <source>For a report: the series, as endplate-cli info numbers it.</source>
        <translation>Für einen Bericht: die Serie, nummeriert wie bei endplate-cli info.</translation>
    </message>
    <message>
        <source>For a report: leave out the patient&apos;s identity.</source>
        <translation>Für einen Bericht: die Patientendaten weglassen.</translation>
    </message>
    <message>
        <source>For a report: replace the file if it is there.</source>
        <translation>Für einen Bericht: eine vorhandene Datei ersetzen.</translation>
    </message>
    <message>
        <source>A report needs a scan and its review.</source>
        <translation>Ein Bericht braucht einen Scan und seine Prüfung.</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Move centroid</source>
        <translation>Zentrum verschieben</translation>
    </message>
    <message>
        <source>Tilt planes</source>
        <translation>Ebenen kippen</translation>
    </message>
    <message>
        <source>Add vertebra</source>
        <translation>Wirbel hinzufügen</translation>
    </message>
    <message>
        <source>Delete vertebra</source>
        <translation>Wirbel löschen</translation>
    </message>
    <message>
        <source>Reset vertebra</source>
        <translation>Wirbel zurücksetzen</translation>
    </message>
    <message>
        <source>Segment again</source>
        <translation>Neu segmentieren</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Delete measurement</source>
        <translation>Messung löschen</translation>
    </message>
    <message>
        <source>Import centroids</source>
        <translation>Zentren importieren</translation>
    </message>
    <message>
        <source>Find vertebrae</source>
        <translation>Wirbel finden</translation>
    </message>
    <message>
        <source>Open review</source>
        <translation>Prüfung öffnen</translation>
    </message>
    <message>
        <source>Add screw</source>
        <translation>Schraube hinzufügen</translation>
    </message>
    <message>
        <source>Move screw</source>
        <translation>Schraube verschieben</translation>
    </message>
    <message>
        <source>Delete screw</source>
        <translation>Schraube löschen</translation>
    </message>
    <message>
        <source>Grade screw</source>
        <translation>Schraube bewerten</translation>
    </message>
</context>
<context>
    <name>ScrewText</name>
    <message>
        <source>Screw</source>
        <translation>Schraube</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>Left screw</source>
        <translation>Linke Schraube</translation>
    </message>
    <message>
        <source>Right screw</source>
        <translation>Rechte Schraube</translation>
    </message>
    <message>
        <source>Grade %1 proposed, not confirmed</source>
        <translation>Grad %1 vorgeschlagen, nicht bestätigt</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>Kein Grad</translation>
    </message>
    <message>
        <source>Grade %1, confirmed</source>
        <translation>Grad %1, bestätigt</translation>
    </message>
    <message>
        <source>Grade %1, confirmed; %2 was proposed</source>
        <translation>Grad %1, bestätigt; vorgeschlagen war %2</translation>
    </message>
    <message>
        <source>Not yet measured</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>No mask to measure in</source>
        <translation>Keine Maske zum Messen</translation>
    </message>
    <message>
        <source>Cannot be judged</source>
        <translation>Nicht beurteilbar</translation>
    </message>
    <message>
        <source>No breach</source>
        <translation>Keine Perforation</translation>
    </message>
    <message>
        <source>%1 medial</source>
        <translation>%1 medial</translation>
    </message>
    <message>
        <source>%1 lateral</source>
        <translation>%1 lateral</translation>
    </message>
    <message>
        <source>%1 superior</source>
        <translation>%1 kranial</translation>
    </message>
    <message>
        <source>%1 inferior</source>
        <translation>%1 kaudal</translation>
    </message>
    <message>
        <source>%1 anterior</source>
        <translation>%1 ventral</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>Sagittal</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>Koronar</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>Axial</translation>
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
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Missing slices</source>
        <translation>Schichten fehlen</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Angeschnitten</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Level guessed</source>
        <translation>Höhe vermutet</translation>
    </message>
    <message>
        <source>Level counted</source>
        <translation>Höhe abgezählt</translation>
    </message>
    <message>
        <source>Level confirmed</source>
        <translation>Höhe bestätigt</translation>
    </message>
    <message>
        <source>no mask</source>
        <translation>keine Maske</translation>
    </message>
    <message>
        <source>old mask</source>
        <translation>alte Maske</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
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
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Endplate</source>
        <translation>Über Endplate</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open DICOM folder…</source>
        <translation>DICOM-Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Recent scans</source>
        <translation>Letzte Scans</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open the new scan</source>
        <translation>Den neuen Scan öffnen</translation>
    </message>
    <message>
        <source>Scans that arrived…</source>
        <translation>Eingegangene Scans…</translation>
    </message>
    <message>
        <source>Open the synthetic phantom</source>
        <translation>Das synthetische Phantom öffnen</translation>
    </message>
    <message>
        <source>Open review…</source>
        <translation>Prüfung öffnen…</translation>
    </message>
    <message>
        <source>Save review as…</source>
        <translation>Prüfung speichern unter…</translation>
    </message>
    <message>
        <source>Reviews from other windows</source>
        <translation>Prüfungen aus anderen Fenstern</translation>
    </message>
    <message>
        <source>Import centroids…</source>
        <translation>Zentren importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Write a PDF report</source>
        <translation>PDF-Bericht schreiben</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Write it without the patient&apos;s identity</source>
        <translation>Bericht ohne Patientendaten schreiben</translation>
    </message>
    <message>
        <source>Send to the PACS…</source>
        <translation>An das PACS senden…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Mark as reviewed, or confirm the grade</source>
        <translation>Als geprüft markieren oder Grad bestätigen</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Grade the screw</source>
        <translation>Die Schraube bewerten</translation>
    </message>
    <message>
        <source>Set level…</source>
        <translation>Höhe festlegen…</translation>
    </message>
    <message>
        <source>Segment again</source>
        <translation>Neu segmentieren</translation>
    </message>
    <message>
        <source>Reset to the prediction</source>
        <translation>Auf die Vorhersage zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Fein verschieben</translation>
    </message>
    <message>
        <source>Left on screen</source>
        <translation>Auf dem Bildschirm nach links</translation>
    </message>
    <message>
        <source>Right on screen</source>
        <translation>Auf dem Bildschirm nach rechts</translation>
    </message>
    <message>
        <source>Up on screen</source>
        <translation>Auf dem Bildschirm nach oben</translation>
    </message>
    <message>
        <source>Down on screen</source>
        <translation>Auf dem Bildschirm nach unten</translation>
    </message>
    <message>
        <source>Find the vertebrae again</source>
        <translation>Die Wirbel neu suchen</translation>
    </message>
    <message>
        <source>Navigate</source>
        <translation>Navigieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Screw</source>
        <translation>Schraube</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Leave the tool</source>
        <translation>Werkzeug verlassen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back to what is selected</source>
        <translation>Zurück zur Auswahl</translation>
    </message>
    <message>
        <source>Next doubtful</source>
        <translation>Zweifelsfälle</translation>
    </message>
    <message>
        <source>Next screw</source>
        <translation>Nächste Schraube</translation>
    </message>
    <message>
        <source>Previous screw</source>
        <translation>Vorige Schraube</translation>
    </message>
    <message>
        <source>Planes through the canal</source>
        <translation>Ebenen durch den Spinalkanal</translation>
    </message>
    <message>
        <source>One slice forward</source>
        <translation>Eine Schicht vor</translation>
    </message>
    <message>
        <source>One slice back</source>
        <translation>Eine Schicht zurück</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole scan</source>
        <translation>Ganzer Scan</translation>
    </message>
    <message>
        <source>Bone window</source>
        <translation>Knochenfenster</translation>
    </message>
    <message>
        <source>Soft-tissue window</source>
        <translation>Weichteilfenster</translation>
    </message>
    <message>
        <source>Metal window</source>
        <translation>Metallfenster</translation>
    </message>
    <message>
        <source>Slab MIP</source>
        <translation>Schicht-MIP</translation>
    </message>
    <message>
        <source>Prone view</source>
        <translation>Ansicht in Bauchlage</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Cross-hairs</source>
        <translation>Fadenkreuz</translation>
    </message>
    <message>
        <source>Volume rendering</source>
        <translation>Volumendarstellung</translation>
    </message>
    <message>
        <source>Enlarge the view under the pointer</source>
        <translation>Ansicht unter dem Zeiger vergrößern</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>endplate::AlertBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>endplate::Analyser</name>
    <message>
        <source>The second opinion failed. The result stands unchecked. %1</source>
        <translation>Die Zweitmeinung ist fehlgeschlagen. Das Ergebnis bleibt ohne Gegenprobe. %1</translation>
    </message>
    <message>
        <source>The analysis failed. The slices and the tools still work. %1</source>
        <translation>Die Analyse ist fehlgeschlagen. Schichten und Werkzeuge funktionieren weiter. %1</translation>
    </message>
    <message>
        <source>The vertebra could not be segmented. The brush still works. %1</source>
        <translation>Der Wirbel ließ sich nicht segmentieren. Der Pinsel funktioniert weiter. %1</translation>
    </message>
    <message>
        <source>Finding the vertebrae…</source>
        <translation>Wirbel werden gesucht…</translation>
    </message>
    <message>
        <source>Segmenting the vertebrae…</source>
        <translation>Wirbel werden segmentiert…</translation>
    </message>
    <message>
        <source>Looking for screws…</source>
        <translation>Schrauben werden gesucht…</translation>
    </message>
    <message>
        <source>Getting a second opinion…</source>
        <translation>Zweitmeinung wird eingeholt…</translation>
    </message>
    <message>
        <source>Measuring the screws…</source>
        <translation>Schrauben werden vermessen…</translation>
    </message>
    <message>
        <source>Segmenting the vertebra…</source>
        <translation>Der Wirbel wird segmentiert…</translation>
    </message>
</context>
<context>
    <name>endplate::ArrivalBar</name>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>New scan: %1</source>
        <translation>Neuer Scan: %1</translation>
    </message>
    <message>
        <source>Another patient</source>
        <translation>Anderer Patient</translation>
    </message>
    <message>
        <source>More waiting: %1</source>
        <translation>Weitere wartend: %1</translation>
    </message>
</context>
<context>
    <name>endplate::Arrivals</name>
    <message>
        <source>The DICOM receiver is not running. %1</source>
        <translation>Der DICOM-Empfänger läuft nicht. %1</translation>
    </message>
    <message>
        <source>The folder is not being watched. %1</source>
        <translation>Der Ordner wird nicht überwacht. %1</translation>
    </message>
    <message>
        <source>A series arrived that cannot be opened. %1</source>
        <translation>Eine eingegangene Serie lässt sich nicht öffnen. %1</translation>
    </message>
</context>
<context>
    <name>endplate::Dialogs</name>
    <message>
        <source>Endplate reviews (*%1)</source>
        <translation>Endplate-Prüfungen (*%1)</translation>
    </message>
    <message>
        <source>Open a review</source>
        <translation>Eine Prüfung öffnen</translation>
    </message>
    <message>
        <source>Import centroids</source>
        <translation>Zentren importieren</translation>
    </message>
    <message>
        <source>Slicer markups, VerSe centroids or a table (*.json *.csv)</source>
        <translation>Slicer-Markups, VerSe-Zentren oder eine Tabelle (*.json *.csv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it, and the other files of that export?</source>
        <translation>%1 ist schon vorhanden. Diese und die übrigen Dateien jenes Exports ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Open the scan that %1 belongs to first, and let its analysis end.</source>
        <translation>Öffnen Sie zuerst den Scan, zu dem %1 gehört, und warten Sie seine Analyse ab.</translation>
    </message>
    <message>
        <source>No PACS is set up. Enter one in the settings, in the File menu.</source>
        <translation>Es ist kein PACS eingerichtet. Tragen Sie eines in den Einstellungen im Menü Datei ein.</translation>
    </message>
    <message>
        <source>Send the segmentation, the standard planes and the report to %1 at %2? They join the patient&apos;s study there.</source>
        <translation>Segmentierung, Standardebenen und Bericht an %1 auf %2 senden? Sie werden dort Teil der Untersuchung des Patienten.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Open a folder of DICOM files</source>
        <translation>Einen Ordner mit DICOM-Dateien öffnen</translation>
    </message>
    <message>
        <source>Open a scan</source>
        <translation>Einen Scan öffnen</translation>
    </message>
    <message>
        <source>Save the review</source>
        <translation>Die Prüfung speichern</translation>
    </message>
    <message>
        <source>This takes the place of your corrections. Undo brings them back only while this scan stays open.</source>
        <translation>Dies ersetzt Ihre Korrekturen. Rückgängig holt sie nur zurück, solange dieser Scan geöffnet bleibt.</translation>
    </message>
    <message>
        <source>Finds the vertebrae in a CT or cone-beam scan, and turns the views to their standard planes.</source>
        <translation>Findet die Wirbel in einem CT oder Kegelstrahl-CT und dreht die Ansichten in ihre Standardebenen.</translation>
    </message>
    <message>
        <source>For research only. Endplate is not a certified medical device, and must not be used for diagnosis or treatment. Its results can be wrong: check each against the images.</source>
        <translation>Nur für die Forschung. Endplate ist kein zertifiziertes Medizinprodukt und darf nicht für Diagnose oder Behandlung verwendet werden. Seine Ergebnisse können falsch sein: Prüfen Sie jedes an den Bildern.</translation>
    </message>
    <message>
        <source>The networks follow Doerrich et al. (standard planes) and Cheng et al. (segmentation). Their weights are under CC BY-SA 4.0; the model card beside them credits the scans that they learned from.</source>
        <translation>Die Netze folgen Doerrich et al. (Standardebenen) und Cheng et al. (Segmentierung). Ihre Gewichte stehen unter CC BY-SA 4.0; die beiliegende Modellkarte nennt die Scans, aus denen sie gelernt haben.</translation>
    </message>
    <message>
        <source>Built with Qt %1, VTK, DCMTK, ITK, LibTorch, Eigen and OpenJPEG.</source>
        <translation>Erstellt mit Qt %1, VTK, DCMTK, ITK, LibTorch, Eigen und OpenJPEG.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About Endplate</source>
        <translation>Über Endplate</translation>
    </message>
</context>
<context>
    <name>endplate::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Masks and meshes</source>
        <translation>Masken und Oberflächen</translation>
    </message>
    <message>
        <source>NIfTI, all vertebrae in one file</source>
        <translation>NIfTI, alle Wirbel in einer Datei</translation>
    </message>
    <message>
        <source>NIfTI, one file per vertebra</source>
        <translation>NIfTI, eine Datei je Wirbel</translation>
    </message>
    <message>
        <source>STL, one file per vertebra</source>
        <translation>STL, eine Datei je Wirbel</translation>
    </message>
    <message>
        <source>STL, all vertebrae in one file</source>
        <translation>STL, alle Wirbel in einer Datei</translation>
    </message>
    <message>
        <source>Centroids, planes and levels</source>
        <translation>Zentren, Ebenen und Höhen</translation>
    </message>
    <message>
        <source>vertebrae.json</source>
        <translation>vertebrae.json</translation>
    </message>
    <message>
        <source>3D Slicer markups</source>
        <translation>3D-Slicer-Markups</translation>
    </message>
    <message>
        <source>VerSe centroids</source>
        <translation>VerSe-Zentren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>The images, without the patient&apos;s identity</source>
        <translation>Die Bilder, ohne Patientendaten</translation>
    </message>
    <message>
        <source>The scan as NIfTI</source>
        <translation>Der Scan als NIfTI</translation>
    </message>
    <message>
        <source>A case to train on</source>
        <translation>Ein Fall zum Trainieren</translation>
    </message>
    <message>
        <source>DICOM, with the patient&apos;s identity</source>
        <translation>DICOM, mit Patientendaten</translation>
    </message>
    <message>
        <source>Segmentation (SEG)</source>
        <translation>Segmentierung (SEG)</translation>
    </message>
    <message>
        <source>Three standard-plane series per vertebra</source>
        <translation>Drei Standardebenen-Serien je Wirbel</translation>
    </message>
    <message>
        <source>The PDF report</source>
        <translation>Der PDF-Bericht</translation>
    </message>
    <message>
        <source>Guessed levels are exported as 101, 102, … and not by name. Set a level first to name them.</source>
        <translation>Vermutete Höhen werden als 101, 102, … exportiert und nicht mit Namen. Legen Sie zuerst eine Höhe fest, um sie zu benennen.</translation>
    </message>
    <message>
        <source>Some vertebrae have no mask, or one from before they were moved.</source>
        <translation>Einige Wirbel haben keine Maske oder eine aus der Zeit vor dem Verschieben.</translation>
    </message>
</context>
<context>
    <name>endplate::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Exported to %1. Files written: %2.</source>
        <translation>Nach %1 exportiert. Geschriebene Dateien: %2.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Der Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>Sending to the PACS…</source>
        <translation>Wird an das PACS gesendet…</translation>
    </message>
    <message>
        <source>The PACS has stored everything. Objects sent: %1.</source>
        <translation>Das PACS hat alles gespeichert. Gesendete Objekte: %1.</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>Das PACS antwortet.</translation>
    </message>
</context>
<context>
    <name>endplate::FootBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Receiving on port %1</source>
        <translation>Empfang auf Port %1</translation>
    </message>
    <message>
        <source>For research only. Not a certified medical device.</source>
        <translation>Nur für die Forschung. Kein zertifiziertes Medizinprodukt.</translation>
    </message>
    <message>
        <source>Open a scan, or drop one on this window.</source>
        <translation>Öffnen Sie einen Scan oder ziehen Sie einen auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>endplate::MainWindow</name>
    <message>
        <source>An export is still being written. Quitting cancels it.</source>
        <translation>Ein Export wird noch geschrieben. Beenden bricht ihn ab.</translation>
    </message>
    <message>
        <source>Your latest edits could not be saved. Quitting loses them.</source>
        <translation>Ihre letzten Änderungen ließen sich nicht speichern. Beim Beenden gehen sie verloren.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>endplate::MeasurePage</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Body height: front, middle, back</source>
        <translation>Wirbelkörperhöhe: vorn, Mitte, hinten</translation>
    </message>
    <message>
        <source>Pedicle width</source>
        <translation>Pedikelbreite</translation>
    </message>
    <message>
        <source>Not whole in this scan</source>
        <translation>Im Scan nicht vollständig</translation>
    </message>
    <message>
        <source>%1   %2   %3 mm</source>
        <translation>%1   %2   %3 mm</translation>
    </message>
    <message>
        <source>Right %1   Left %2 mm</source>
        <translation>Rechts %1   Links %2 mm</translation>
    </message>
    <message>
        <source>Cobb %1</source>
        <translation>Cobb %1</translation>
    </message>
    <message>
        <source>Kyphosis %1</source>
        <translation>Kyphose %1</translation>
    </message>
    <message>
        <source>Cobb %1 right</source>
        <translation>Cobb %1 rechts</translation>
    </message>
    <message>
        <source>Cobb %1 left</source>
        <translation>Cobb %1 links</translation>
    </message>
    <message>
        <source>Between the two axial planes. The side is that to which the curve is convex.</source>
        <translation>Zwischen den beiden axialen Ebenen. Genannt ist die Seite, zu der die Krümmung konvex ist.</translation>
    </message>
    <message>
        <source>Lordosis %1</source>
        <translation>Lordose %1</translation>
    </message>
    <message>
        <source>Ruler %1</source>
        <translation>Lineal %1</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Winkel %1</translation>
    </message>
</context>
<context>
    <name>endplate::Overview</name>
    <message>
        <source>Straightened</source>
        <translation>Begradigt</translation>
    </message>
    <message>
        <source>There are no vertebrae to show.</source>
        <translation>Es gibt keine Wirbel zum Anzeigen.</translation>
    </message>
</context>
<context>
    <name>endplate::PatientBar</name>
    <message>
        <source>No scan is open</source>
        <translation>Kein Scan geöffnet</translation>
    </message>
    <message>
        <source>SYNTHETIC, NOT A PATIENT</source>
        <translation>SYNTHETISCH, KEIN PATIENT</translation>
    </message>
    <message>
        <source>No patient name</source>
        <translation>Kein Patientenname</translation>
    </message>
    <message>
        <source>No scan time</source>
        <translation>Keine Aufnahmezeit</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
</context>
<context>
    <name>endplate::ReviewKeeper</name>
    <message>
        <source>Looking for a saved review…</source>
        <translation>Eine gespeicherte Prüfung wird gesucht…</translation>
    </message>
    <message>
        <source>Your review of this scan is back.</source>
        <translation>Ihre Prüfung dieses Scans ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Another window has saved a review of the same scan. Both are kept: when the scan is next opened, the later one comes back and the File menu offers the other.</source>
        <translation>Ein anderes Fenster hat eine Prüfung desselben Scans gespeichert. Beide bleiben erhalten: Beim nächsten Öffnen kommt die spätere zurück, und das Menü Datei bietet die andere an.</translation>
    </message>
    <message>
        <source>Your latest edits are not saved. Make room, or save the review elsewhere from the File menu. %1</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert. Schaffen Sie Platz oder speichern Sie die Prüfung über das Menü Datei woanders. %1</translation>
    </message>
    <message>
        <source>Saved the review as %1.</source>
        <translation>Die Prüfung wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Reading the review…</source>
        <translation>Die Prüfung wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the centroids…</source>
        <translation>Die Zentren werden gelesen…</translation>
    </message>
</context>
<context>
    <name>endplate::ScanOpener</name>
    <message>
        <source>Reading the scan…</source>
        <translation>Der Scan wird gelesen…</translation>
    </message>
    <message>
        <source>Making the synthetic phantom…</source>
        <translation>Das synthetische Phantom wird erzeugt…</translation>
    </message>
</context>
<context>
    <name>endplate::ScrewPage</name>
    <message>
        <source>Diameter and length. Choose the diameter if you know it.</source>
        <translation>Durchmesser und Länge. Wählen Sie den Durchmesser, wenn Sie ihn kennen.</translation>
    </message>
</context>
<context>
    <name>endplate::SeriesDialog</name>
    <message>
        <source>Choose a series</source>
        <translation>Eine Serie wählen</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Nothing here can be opened</source>
        <translation>Hier lässt sich nichts öffnen</translation>
    </message>
    <message>
        <source>These scans belong to more than one patient.</source>
        <translation>Diese Scans gehören zu mehr als einem Patienten.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 voxels
%4 × %5 × %6 mm</source>
        <translation>%1 × %2 × %3 Voxel
%4 × %5 × %6 mm</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Cannot be opened. %1</source>
        <translation>Lässt sich nicht öffnen. %1</translation>
    </message>
</context>
<context>
    <name>endplate::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>PEM files, for the receiver and the PACS. With trusted certificates, the receiver demands one from every caller.</source>
        <translation>PEM-Dateien für den Empfänger und das PACS. Mit vertrauenswürdigen Zertifikaten verlangt der Empfänger von jedem Anrufer eines.</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>Vertrauenswürdige Zertifikate</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Keys and folder</source>
        <translation>Tasten und Ordner</translation>
    </message>
    <message>
        <source>To give a command one more key, click its field and press the key, pedal or clicker.</source>
        <translation>Um einem Befehl eine weitere Taste zu geben, klicken Sie in sein Feld und drücken Sie die Taste, das Pedal oder den Presenter.</translation>
    </message>
    <message>
        <source>Exports and reports go to</source>
        <translation>Ordner für Exporte und Berichte</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>It applies to the next scan, and to “Find the vertebrae again” in the Edit menu.</source>
        <translation>Gilt für den nächsten Scan und für „Die Wirbel neu suchen“ im Menü Bearbeiten.</translation>
    </message>
    <message>
        <source>How vertebrae are found</source>
        <translation>Wie Wirbel gefunden werden</translation>
    </message>
    <message>
        <source>Check the result with the other methods, in the background</source>
        <translation>Das Ergebnis im Hintergrund mit den anderen Methoden vergleichen</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>Empfang</translation>
    </message>
    <message>
        <source>A new scan is analysed and announced. It never replaces the one on screen.</source>
        <translation>Ein neuer Scan wird analysiert und angekündigt. Er ersetzt nie den angezeigten.</translation>
    </message>
    <message>
        <source>Receive scans by DICOM</source>
        <translation>Scans über DICOM empfangen</translation>
    </message>
    <message>
        <source>This computer&apos;s AE title</source>
        <translation>AE-Titel dieses Computers</translation>
    </message>
    <message>
        <source>Address (127.0.0.1 is this computer only)</source>
        <translation>Adresse (127.0.0.1 ist nur dieser Computer)</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Allowed callers&apos; titles, with commas</source>
        <translation>Titel zugelassener Sender, mit Kommas</translation>
    </message>
    <message>
        <source>Keep received scans in</source>
        <translation>Empfangene Scans ablegen in</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>TLS verwenden</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Einen Ordner überwachen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>PACS</source>
        <translation>PACS</translation>
    </message>
    <message>
        <source>Where the File menu sends the segmentation, the standard planes and the report.</source>
        <translation>Wohin das Menü Datei die Segmentierung, die Standardebenen und den Bericht sendet.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>AE title</source>
        <translation>AE-Titel</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
</context>
<context>
    <name>endplate::SidePanel</name>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Canal centre</source>
        <translation>Kanalmitte</translation>
    </message>
    <message>
        <source>Body centre</source>
        <translation>Körpermitte</translation>
    </message>
    <message>
        <source>Where the three planes cross (C)</source>
        <translation>Wo sich die drei Ebenen kreuzen (C)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Höhe wählen</translation>
    </message>
    <message>
        <source>How many thoracic vertebrae this patient has</source>
        <translation>Wie viele Brustwirbel dieser Patient hat</translation>
    </message>
    <message>
        <source>11 rib pairs</source>
        <translation>11 Rippen</translation>
    </message>
    <message>
        <source>12 rib pairs</source>
        <translation>12 Rippen</translation>
    </message>
    <message>
        <source>13 rib pairs</source>
        <translation>13 Rippen</translation>
    </message>
    <message>
        <source>A level with “?” is a guess. Set one, and the others follow.</source>
        <translation>Eine Höhe mit „?“ ist vermutet. Legen Sie eine fest, und die anderen folgen.</translation>
    </message>
    <message>
        <source>No vertebrae yet. Choose Add, and click one.</source>
        <translation>Noch keine Wirbel. Wählen Sie „Neu“ und klicken Sie auf einen.</translation>
    </message>
</context>
<context>
    <name>endplate::SliceTools</name>
    <message>
        <source>Scroll across the screw to slide along it. Return confirms the grade; 1 to 5 give another.</source>
        <translation>„Quer“ blättert die Schraube entlang. Eingabe bestätigt den Grad, 1 bis 5 ändern ihn.</translation>
    </message>
    <message>
        <source>Click a vertebra, or step with Up and Down. Wheel scrolls, right drag sets the window.</source>
        <translation>Wirbel anklicken oder mit Auf und Ab wechseln. Das Rad blättert, Ziehen mit rechts fenstert.</translation>
    </message>
    <message>
        <source>Drag the head or the tip. Shift+arrows nudge the whole screw.</source>
        <translation>Kopf oder Spitze ziehen. Umschalt+Pfeile verschieben die ganze Schraube fein.</translation>
    </message>
    <message>
        <source>Drag the ring to move the centroid, or a dot to tilt the planes. Shift+arrows nudge.</source>
        <translation>Der Ring verschiebt das Zentrum, ein Punkt kippt die Ebenen. Umschalt+Pfeile: fein.</translation>
    </message>
    <message>
        <source>Click the centre of a vertebral body.</source>
        <translation>In die Mitte eines Wirbelkörpers klicken.</translation>
    </message>
    <message>
        <source>Drag over the selected vertebra. The ball is %1 mm wide; [ and ] change that.</source>
        <translation>Über den gewählten Wirbel ziehen. Die Kugel ist %1 mm breit; [ und ] ändern das.</translation>
    </message>
    <message>
        <source>Drag along the shaft, from its head to its tip.</source>
        <translation>Am Schaft entlang vom Kopf zur Spitze ziehen.</translation>
    </message>
    <message>
        <source>Drag, or click both ends.</source>
        <translation>Ziehen oder beide Enden anklicken.</translation>
    </message>
    <message>
        <source>Click one end, the corner, and the other end.</source>
        <translation>Ein Ende, den Scheitel und das andere Ende anklicken.</translation>
    </message>
</context>
<context>
    <name>endplate::SliceView</name>
    <message>
        <source>%1, %2 mm MIP</source>
        <translation>%1, MIP %2 mm</translation>
    </message>
    <message>
        <source>W %1  L %2</source>
        <comment>window width and level</comment>
        <translation>W %1  L %2</translation>
    </message>
    <message>
        <source>Slices are missing here</source>
        <translation>Hier fehlen Schichten</translation>
    </message>
</context>
<context>
    <name>endplate::SpineView</name>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this computer does not offer. Everything else works.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.2, das dieser Computer nicht bietet. Alles andere funktioniert.</translation>
    </message>
</context>
<context>
    <name>endplate::VertebraList</name>
    <message>
        <source>Vertebrae</source>
        <translation>Wirbel</translation>
    </message>
</context>
<context>
    <name>endplate::Workspace</name>
    <message>
        <source>Open the scan that %1 belongs to. The review then opens by itself.</source>
        <translation>Öffnen Sie den Scan, zu dem %1 gehört. Die Prüfung öffnet sich dann von selbst.</translation>
    </message>
    <message>
        <source>No doubtful vertebra is left to review.</source>
        <translation>Es ist kein zweifelhafter Wirbel mehr zu prüfen.</translation>
    </message>
    <message>
        <source>Draw the whole shaft, from its head to its tip.</source>
        <translation>Zeichnen Sie den ganzen Schaft, vom Kopf bis zur Spitze.</translation>
    </message>
    <message>
        <source>There is no proposal to confirm. Choose a grade.</source>
        <translation>Es gibt keinen Vorschlag zum Bestätigen. Wählen Sie einen Grad.</translation>
    </message>
    <message>
        <source>This scan was also reviewed in another window. The File menu offers that review.</source>
        <translation>Dieser Scan wurde auch in einem anderen Fenster geprüft. Das Menü Datei bietet jene Prüfung an.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows each vertebra of a CT or cone-beam scan in its standard planes. For research only.</source>
        <translation>Zeigt jeden Wirbel eines CT oder Kegelstrahl-CT in seinen Standardebenen. Nur für die Forschung.</translation>
    </message>
    <message>
        <source>A DICOM folder or file, a NIfTI, NRRD or MetaImage file, or a review. Without it, a synthetic phantom.</source>
        <translation>Ein DICOM-Ordner oder eine DICOM-Datei, eine NIfTI-, NRRD- oder MetaImage-Datei oder eine Prüfung. Ohne Angabe ein synthetisches Phantom.</translation>
    </message>
    <message>
        <source>Name one scan at most.</source>
        <translation>Geben Sie höchstens einen Scan an.</translation>
    </message>
</context>
</TS>
