// Model-written: what the sources shorten, garble or leave out.

/** Natural Earth's short names for countries, and those that have changed. */
export const COUNTRY_NAMES = `
S. Sudan = South Sudan; W. Sahara = Western Sahara; Congo = Republic of the Congo; Dem. Rep. Congo = DR Congo;
St-Martin = Saint Martin; Macedonia = North Macedonia; Central African Rep. = Central African Republic;
Dominican Rep. = Dominican Republic; eSwatini = Eswatini; Bosnia and Herz. = Bosnia and Herzegovina;
USNB Guantanamo Bay = Guantánamo Bay; United States of America = United States; Eq. Guinea = Equatorial Guinea;
N. Cyprus = Northern Cyprus; Fr. Polynesia = French Polynesia; Fr. S. Antarctic Lands = French Southern Lands;
St. Vin. and Gren. = Saint Vincent and the Grenadines; Antigua and Barb. = Antigua and Barbuda;
Heard I. and McDonald Is. = Heard Island; Faeroe Is. = Faroe Islands; Indian Ocean Ter. = Australian Indian Ocean Territories;
Br. Indian Ocean Ter. = British Indian Ocean Territory; S. Geo. and the Is. = South Georgia;
N. Mariana Is. = Northern Mariana Islands; Clipperton I. = Clipperton Island`;

/** The name that a river or a lake has on our maps. */
export const WATER_NAMES = `
Rhein = Rhine; Rhin = Rhine; Donau = Danube; Maas = Meuse; Mosel = Moselle; Tajo = Tagus; Tejo = Tagus; Dnipro = Dnieper;
Dnepre = Dnieper; Dicle = Tigris; Firat = Euphrates; Al Furat = Euphrates; Amazonas = Amazon; Chang Jiang = Yangtze;
Jinsha = Yangtze; Huang = Yellow River; Lancang = Mekong; Yarlung = Brahmaputra; Dihang = Brahmaputra; Ertis = Irtysh;
Ertix = Irtysh; Heilong Jiang = Amur; Ayeyarwady = Irrawaddy; Nu = Salween; Abay = Blue Nile; El Bahr el Azraq = Blue Nile;
El Bahr el Abyad = White Nile; Bahr el Jebel = White Nile; Niagra = Niagara;
Vitava = Vltava; Tevere = Tiber; Drau = Drava; Schelde = Scheldt; Pivd. Buh = Southern Bug; Susqehanna = Susquehanna;
W. Branch Susqehanna = W. Branch Susquehanna; Pend Orielle = Pend Oreille; Hong = Red River; Red = Red River; Esil = Ishim; Svernaya Dvina = Northern Dvina;
Kiz?lirmak = Kızılırmak; Di?er Songhua = Songhua; Ysyk Kl = Issyk-Kul; Lago Titicaca = Lake Titicaca;
Lago de Nicaragua = Lake Nicaragua; Bodensee = Lake Constance; Lago di Como = Lake Como; Lago di Garda = Lake Garda;
Biwa Ko = Lake Biwa; Danau Toba = Lake Toba; Lac Moeru = Lake Mweru; Lake Sevana = Lake Sevan; Lake Il'Men' = Lake Ilmen;
Pskoyskoye Ozero = Lake Pskov; Lake Eyre North = Lake Eyre; Lake Winnepesaukee = Lake Winnipesaukee;
Ataturk Barajt = Atatürk Reservoir; Professor Doctor Ingenieur W. J. Van Blommestein Meer = Brokopondo Reservoir`;

export const TOWN_NAMES = `Nur-Sultan = Astana; Washington D.C. = Washington`;

/** Codes of territories whose seats GeoNames counts among the capitals of countries. */
export const TERRITORIES = `
AI AS AW AX BL BM BQ CC CW CX FK FO GF GG GI GL GP GS GU HK IM JE KY MF MO MP MQ MS NC NF PF PM PN PR RE SH SJ SX TC TF TK
VG VI WF YT`;

/** The source has lost these names' accented letters. */
export const ACCENTED = `
Uaupés, Aripuanã, Ajajú, Jutaí, Punguè, São Francisco, Paranaíba, Ivaí, Carcarañá, Bénoué, Indaiá, Neuquén, Sénégal,
Godāvari, Marañón, Caquetá, Bío-Bío, Tapajós, Japurá, Dalälven, Nakanbé, Mahāna Nadī, Purús, Kadéï, Olenëk, Guaporé,
Ouémé, Komoé, Caroní, Juruá, Parnaíba, Aïna, Ghāghara, Olëkma, Künes, Lúrio, Baoulé, Gêba, Guainía, Guárico, Ogooué,
Tietê, Thjórsá, Copiapó, Aoukalé, Ocoña, Piauí, Jiparaná, Nhamundá, Mamoré, Zayü, Ibicuí, Bagoé, Indalsälven, Paraná,
Ariège, Pääjärvi, Lac-à-l'Eau-Claire, Lac Île-à-la-Crosse, Lake Plétipi, Vänern, Vättern, Mälaren, Hjälmaren,
Khövsgöl Nuur, Päijänne, Inarijärvi, Storsjön, Pyhäjärvi, Ozero Chërnoye, Ozero Chërtovo, Võrtsjärv, Lago Colhué Huapi,
Lake Débo, Torneträsk, Sasyqköl, Lago San Martín, Lago Nahuel Huapí, Lac Onangué, Lago Conceptión, Åsnen, Müritz,
Laguna Iberá, Marqaköl, Höh Nuur, Qozhaköl, Snåsavatnet, Røssvatnet, Mingəçevir Reservoir, Presa Nezahualcóyotl,
Presa Manuel Ávila Camacho, Represa de Tucuruí, Embalse de Entrepeñas, Represa de São Simão, Embalse de Guárico,
Embalse de Buendía, Etang Saumâtre, Lago Poopó, Rhône, Saône, Purificación, Miño, Río, Pánuco,
Göta älv, älv, Kokemäenjoki, Péribonka, Ångermanälven, Khopër, Záncara, Skellefteälven, Torneälven, Klarälven, ström,
Rivière, Mélèzes, Kür, Santa María, Chirripó del Atlántico, Büyük Menderes, Strymónas, Köli, Bögeni, Réservoir`;

/** Further names by which a place is found. Each is for the largest place of the name on the left. */
export const OTHER_NAMES = `
United States = USA, US, America, United States of America; United Kingdom = UK; Netherlands = Holland;
Myanmar = Burma; Iran = Persia; Thailand = Siam; Sri Lanka = Ceylon; Taiwan = Formosa; Ethiopia = Abyssinia;
Turkey = Türkiye; Czechia = Czech Republic; Côte d'Ivoire = Ivory Coast; Eswatini = Swaziland; Timor-Leste = East Timor;
DR Congo = Congo, Zaire, Democratic Republic of the Congo; North Macedonia = Macedonia; Cabo Verde = Cape Verde;
Bosnia and Herzegovina = Bosnia; Falkland Islands = Falklands, Malvinas; United Arab Emirates = UAE;
Vatican City = Vatican; Mumbai = Bombay; Kolkata = Calcutta; Chennai = Madras; Bengaluru = Bangalore; Beijing = Peking; Nanjing = Nanking;
Guangzhou = Canton; Busan = Pusan; Incheon = Inchon; Yangon = Rangoon; Ho Chi Minh City = Saigon; Jakarta = Batavia;
Tokyo = Edo; Istanbul = Constantinople, Byzantium; Volgograd = Stalingrad; Saint Petersburg = Leningrad, Petrograd;
Kyiv = Kiev; Kharkiv = Kharkov; Lviv = Lvov, Lemberg; Odesa = Odessa; Kaliningrad = Königsberg; Gdańsk = Danzig;
Wrocław = Breslau; Slavkov u Brna = Austerlitz; Ieper = Ypres; Dunkirk = Dunkerque; New York = NYC, New York City;
Washington = Washington DC; Al ‘Alamayn = El Alamein`;
