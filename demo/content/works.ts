import type { Artwork } from '../art/index.js';
import { named, type Text } from './text.js';

/** An invented object by an invented maker. Estimates are in pounds. */
export interface Work {
  department: string;
  maker: Text;
  title: Text;
  details: Text;
  art: Artwork;
  low: number;
  high: number;
}

type Row = [
  department: string,
  art: Artwork,
  low: number,
  high: number,
  maker: Text,
  title: Text,
  details: Text,
];

const MING: Text = ['Ming dynasty', 'Dynastie Ming', 'Mingdynastie', '明代', '明代', 'Ming-Dynastie'];
const QING: Text = ['Qing dynasty', 'Dynastie Qing', 'Qingdynastie', '清代', '清代', 'Qing-Dynastie'];

// prettier-ignore
const ROWS: Row[] = [
  ['PIC', 'framed-landscape/0', 8_000, 12_000, named('Élise Marchandeau'),
    ['Harbour at first light', 'Le port au point du jour', 'Haven bij dageraad', '晨曦中的港湾', '晨曦中的港灣', 'Hafen im ersten Licht'],
    ['Oil on canvas, 27 × 35 cm, signed and dated 1884', 'Huile sur toile, 27 × 35 cm, signée et datée 1884', 'Olieverf op doek, 27 × 35 cm, gesigneerd en gedateerd 1884', '布面油画，27 × 35厘米，有签名，1884年作', '布面油畫，27 × 35厘米，有簽名，1884年作', 'Öl auf Leinwand, 27 × 35 cm, signiert und datiert 1884']],
  ['ORI-CHI', 'vase/2', 3_000, 5_000, MING,
    ['A celadon bottle vase', 'Vase bouteille céladon', 'Celadon flesvaas', '青釉长颈瓶', '青釉長頸瓶', 'Seladon-Flaschenvase'],
    ['Stoneware, 28 cm high, fifteenth century', 'Grès, hauteur 28 cm, XVe siècle', 'Steengoed, 28 cm hoog, vijftiende eeuw', '炻器，高28厘米，十五世纪', '炻器，高28厘米，十五世紀', 'Steinzeug, Höhe 28 cm, 15. Jahrhundert']],
  ['PIC-CON', 'framed-abstract/0', 20_000, 30_000, named('Ines Halvorby'),
    ['Composition in ochre and slate', 'Composition ocre et ardoise', 'Compositie in oker en leigrijs', '赭石与岩灰构图', '赭石與岩灰構圖', 'Komposition in Ocker und Schiefer'],
    ['Acrylic on linen, 120 × 160 cm, painted in 1967', 'Acrylique sur lin, 120 × 160 cm, 1967', 'Acryl op linnen, 120 × 160 cm, 1967', '亚麻布丙烯，120 × 160厘米，1967年作', '亞麻布塑膠彩，120 × 160厘米，1967年作', 'Acryl auf Leinen, 120 × 160 cm, 1967']],
  ['WAT', 'watch/0', 16_000, 24_000, named('Vauclair'),
    ['A gold chronograph', 'Chronographe en or', 'Gouden chronograaf', '黄金计时腕表', '黃金計時腕錶', 'Chronograph in Gold'],
    ['18 carat gold, 36 mm, manual winding, circa 1952', 'Or 18 carats, 36 mm, remontage manuel, vers 1952', '18 karaat goud, 36 mm, handopwinding, rond 1952', '18K金，36毫米，手动上链，约1952年', '18K金，36毫米，手動上鏈，約1952年', '18 Karat Gold, 36 mm, Handaufzug, um 1952']],
  ['JWL', 'jewel/0', 60_000, 80_000, named('Maison Orvanne'),
    ['An emerald and diamond necklace', 'Collier émeraude et diamants', 'Collier met smaragd en diamanten', '祖母绿钻石项链', '祖母綠鑽石項鏈', 'Collier mit Smaragd und Diamanten'],
    ['Platinum, the emerald of 14.2 carats, circa 1925', 'Platine, émeraude de 14,2 carats, vers 1925', 'Platina, smaragd van 14,2 karaat, rond 1925', '铂金，祖母绿重14.2克拉，约1925年', '鉑金，祖母綠重14.2克拉，約1925年', 'Platin, Smaragd von 14,2 Karat, um 1925']],
  ['ORI-CHI', 'vase/0', 40_000, 60_000, QING,
    ['A blue and white lotus vase', 'Vase bleu et blanc aux lotus', 'Blauw-witte lotusvaas', '青花缠枝莲纹瓶', '青花纏枝蓮紋瓶', 'Blau-weiße Lotosvase'],
    ['Porcelain, 34 cm high, eighteenth century', 'Porcelaine, hauteur 34 cm, XVIIIe siècle', 'Porselein, 34 cm hoog, achttiende eeuw', '瓷器，高34厘米，十八世纪', '瓷器，高34厘米，十八世紀', 'Porzellan, Höhe 34 cm, 18. Jahrhundert']],
  ['JWL', 'jewel/1', 20_000, 28_000, named('Maison Orvanne'),
    ['A pair of sapphire earrings', 'Pendants d’oreilles saphirs', 'Paar oorhangers met saffier', '蓝宝石耳环一对', '藍寶石耳環一對', 'Paar Saphirohrringe'],
    ['Platinum and diamonds, 5.4 cm long, circa 1955', 'Platine et diamants, 5,4 cm, vers 1955', 'Platina en diamanten, 5,4 cm lang, rond 1955', '铂金镶钻，长5.4厘米，约1955年', '鉑金鑲鑽，長5.4厘米，約1955年', 'Platin und Diamanten, Länge 5,4 cm, um 1955']],
  ['PIC', 'framed-landscape/1', 48_000, 64_000, named('Aurèle Vantenay'),
    ['Poppies and Poplars', 'Coquelicots et peupliers', 'Klaprozen en populieren', '虞美人与白杨', '虞美人與白楊', 'Mohn und Pappeln'],
    ['Oil on canvas, 60 × 81 cm, painted in 1891', 'Huile sur toile, 60 × 81 cm, 1891', 'Olieverf op doek, 60 × 81 cm, 1891', '布面油画，60 × 81厘米，1891年作', '布面油畫，60 × 81厘米，1891年作', 'Öl auf Leinwand, 60 × 81 cm, 1891']],
  ['ORI-CHI', 'vase/1', 12_000, 16_000, QING,
    ['A copper-red pear-shaped vase', 'Vase piriforme rouge de cuivre', 'Koperrode peervormige vaas', '红釉玉壶春瓶', '紅釉玉壺春瓶', 'Kupferrote Vase in Birnenform'],
    ['Porcelain, 30 cm high, nineteenth century', 'Porcelaine, hauteur 30 cm, XIXe siècle', 'Porselein, 30 cm hoog, negentiende eeuw', '瓷器，高30厘米，十九世纪', '瓷器，高30厘米，十九世紀', 'Porzellan, Höhe 30 cm, 19. Jahrhundert']],
  ['WAT', 'watch/1', 6_000, 8_000, named('Vauclair'),
    ['A steel chronograph with blue dial', 'Chronographe en acier, cadran bleu', 'Stalen chronograaf met blauwe wijzerplaat', '蓝盘精钢计时腕表', '藍面精鋼計時腕錶', 'Stahlchronograph mit blauem Zifferblatt'],
    ['Stainless steel, 38 mm, with its box, circa 1968', 'Acier, 38 mm, avec son écrin, vers 1968', 'Roestvrij staal, 38 mm, met doos, rond 1968', '精钢，38毫米，附表盒，约1968年', '精鋼，38毫米，附錶盒，約1968年', 'Edelstahl, 38 mm, mit Etui, um 1968']],
  ['PIC-CON', 'framed-abstract/1', 16_000, 20_000, named('Teodor Valmira'),
    ['Terracotta Suite', 'Suite terre cuite', 'Suite in terracotta', '赤陶组曲', '赤陶組曲', 'Terrakotta-Suite'],
    ['Oil on board, 90 × 120 cm, painted in 1972', 'Huile sur panneau, 90 × 120 cm, 1972', 'Olieverf op paneel, 90 × 120 cm, 1972', '木板油画，90 × 120厘米，1972年作', '木板油畫，90 × 120厘米，1972年作', 'Öl auf Holz, 90 × 120 cm, 1972']],
  ['JWL', 'jewel/2', 72_000, 96_000, named('Delcourt-Aubrey'),
    ['A ruby and diamond necklace', 'Collier rubis et diamants', 'Collier met robijn en diamanten', '红宝石钻石项链', '紅寶石鑽石項鏈', 'Collier mit Rubin und Diamanten'],
    ['Platinum, the ruby of 8.1 carats, circa 1935', 'Platine, rubis de 8,1 carats, vers 1935', 'Platina, robijn van 8,1 karaat, rond 1935', '铂金，红宝石重8.1克拉，约1935年', '鉑金，紅寶石重8.1克拉，約1935年', 'Platin, Rubin von 8,1 Karat, um 1935']],
  ['PIC', 'framed-landscape/2', 120_000, 180_000, named('Élise Marchandeau'),
    ['The Lily Pond, Evening', 'L’Étang aux nymphéas, le soir', 'De lelievijver, avond', '黄昏的睡莲池', '黃昏的睡蓮池', 'Der Seerosenteich am Abend'],
    ['Oil on canvas, 89 × 116 cm, painted in 1906', 'Huile sur toile, 89 × 116 cm, 1906', 'Olieverf op doek, 89 × 116 cm, 1906', '布面油画，89 × 116厘米，1906年作', '布面油畫，89 × 116厘米，1906年作', 'Öl auf Leinwand, 89 × 116 cm, 1906']],
  ['ORI-CHI', 'vase/3', 28_000, 40_000, QING,
    ['A yellow-ground double-gourd vase', 'Vase double gourde à fond jaune', 'Kalebasvaas met geel fond', '黄地葫芦瓶', '黃地葫蘆瓶', 'Gelbgrundige Kalebassenvase'],
    ['Porcelain, 32 cm high, eighteenth century', 'Porcelaine, hauteur 32 cm, XVIIIe siècle', 'Porselein, 32 cm hoog, achttiende eeuw', '瓷器，高32厘米，十八世纪', '瓷器，高32厘米，十八世紀', 'Porzellan, Höhe 32 cm, 18. Jahrhundert']],
  ['PIC-CON', 'framed-abstract/2', 12_000, 16_000, named('Ines Halvorby'),
    ['Winter Garden', 'Jardin d’hiver', 'Wintertuin', '冬日花园', '冬日花園', 'Wintergarten'],
    ['Acrylic on linen, 90 × 120 cm, painted in 1974', 'Acrylique sur lin, 90 × 120 cm, 1974', 'Acryl op linnen, 90 × 120 cm, 1974', '亚麻布丙烯，90 × 120厘米，1974年作', '亞麻布塑膠彩，90 × 120厘米，1974年作', 'Acryl auf Leinen, 90 × 120 cm, 1974']],
  ['JWL', 'jewel/3', 36_000, 48_000, named('Delcourt-Aubrey'),
    ['A pair of yellow diamond earrings', 'Pendants d’oreilles diamants jaunes', 'Paar oorhangers met gele diamant', '黄钻耳环一对', '黃鑽耳環一對', 'Paar Ohrringe mit gelben Diamanten'],
    ['Platinum, 4.8 cm long, circa 1960', 'Platine, 4,8 cm, vers 1960', 'Platina, 4,8 cm lang, rond 1960', '铂金，长4.8厘米，约1960年', '鉑金，長4.8厘米，約1960年', 'Platin, Länge 4,8 cm, um 1960']],
  ['WAT', 'watch/2', 10_000, 14_000, named('Vauclair'),
    ['A gold chronograph with green dial', 'Chronographe en or, cadran vert', 'Gouden chronograaf met groene wijzerplaat', '绿盘黄金计时腕表', '綠面黃金計時腕錶', 'Goldchronograph mit grünem Zifferblatt'],
    ['18 carat gold, 37 mm, one of twenty-five, 1971', 'Or 18 carats, 37 mm, série de vingt-cinq, 1971', '18 karaat goud, 37 mm, een van vijfentwintig, 1971', '18K金，37毫米，限量二十五枚，1971年', '18K金，37毫米，限量二十五枚，1971年', '18 Karat Gold, 37 mm, eine von fünfundzwanzig, 1971']],
  ['MOT-CAR', 'car/0', 480_000, 560_000, named('Corvani'),
    named('1962 3000 GT Berlinetta'),
    ['Three-litre V12, matching numbers, three owners from new', 'V12 de trois litres, numéros concordants, trois propriétaires', 'V12 van drie liter, originele nummers, drie eigenaars', '三升V12发动机，编号一致，仅三任车主', '三公升V12引擎，編號一致，僅三任車主', 'Dreiliter-V12, nummerngleich, drei Besitzer']],
  ['MOT-CAR', 'car/1', 120_000, 160_000, named('Ashcombe'),
    named('1958 Mark II Roadster'),
    ['Straight six with overdrive, restored in its first colours', 'Six cylindres à surmultipliée, restaurée dans ses teintes d’origine', 'Zescilinder met overdrive, gerestaureerd in de eerste kleuren', '直列六缸带超速挡，按原色修复', '直列六缸連超速檔，按原色修復', 'Reihensechser mit Overdrive, in den Originalfarben restauriert']],
  ['MOT-CAR', 'car/2', 320_000, 400_000, named('Ashcombe'),
    named('1961 Lightweight Coupé'),
    ['Aluminium body, one of nine works cars', 'Carrosserie en aluminium, l’une des neuf voitures d’usine', 'Aluminium koetswerk, een van negen fabriekswagens', '铝制车身，九辆厂队赛车之一', '鋁製車身，九輛廠隊賽車之一', 'Aluminiumkarosserie, einer von neun Werkswagen']],
  ['MOT-CAR', 'car/3', 72_000, 88_000, named('Bellerive'),
    named('1956 Grand Sport Cabriolet'),
    ['Coachbuilt in Paris, in one family for fifty years', 'Carrossée à Paris, cinquante ans dans la même famille', 'Parijs koetswerk, vijftig jaar in één familie', '巴黎定制车身，同一家族珍藏五十年', '巴黎訂製車身，同一家族珍藏五十年', 'Pariser Karosserie, fünfzig Jahre in einer Familie']],
  ['MOT-CAR', 'car/4', 160_000, 200_000, named('Corvani'),
    named('1965 3300 Gran Turismo'),
    ['Five-speed gearbox, 41,000 km from new', 'Boîte à cinq rapports, 41 000 km d’origine', 'Vijf versnellingen, 41.000 km sinds nieuw', '五速变速箱，总里程41,000公里', '五前速波箱，總里數41,000公里', 'Fünfganggetriebe, 41.000 km Gesamtlaufleistung']],
  ['MOT-CAR', 'car/5', 240_000, 280_000, named('Bellerive'),
    named('1957 Barquette de Course'),
    ['Raced in period, with its logbooks and spares', 'Engagée en course à l’époque, avec carnets et pièces', 'Destijds geracet, met logboeken en onderdelen', '当年曾参赛，附记录册及备件', '當年曾參賽，附紀錄冊及零件', 'Mit Renngeschichte, Fahrtenbüchern und Ersatzteilen']],
];

export const WORKS: Work[] = ROWS.map(([department, art, low, high, maker, title, details]) => ({
  department,
  art,
  low,
  high,
  maker,
  title,
  details,
}));
