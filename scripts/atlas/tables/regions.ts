// Model-written and approximate, since none of the sources names seas, ranges or regions.
// Under each kind, a row has a box (west, south, east, north), a name, and other names after bars.
// A box that holds much else is followed by `@` and the place for the name.
export const REGIONS = {
  sea: `
-75 -5 -10 55 Atlantic Ocean | Atlantic | North Atlantic
-50 -55 15 -5 South Atlantic Ocean | South Atlantic
140 -40 260 45 Pacific Ocean | Pacific
50 -40 110 10 Indian Ocean
-180 70 180 90 Arctic Ocean | Arctic
-6 30 36 46 @ 18 35 Mediterranean Sea | Mediterranean
-3 52 9 60 North Sea
12 54 26 60 Baltic Sea | Baltic
17 60.5 25 66 Gulf of Bothnia
23 59.3 30 60.6 Gulf of Finland
-5 63 13 72 Norwegian Sea
22 69 55 77 Barents Sea
33 64 43 67 White Sea
58 70 90 78 Kara Sea
108 72 140 78 Laptev Sea
145 70 178 76 East Siberian Sea
-6.3 52.8 -3 54.8 Irish Sea
-11 48.5 -5 52 Celtic Sea
-5 49 1.8 51 English Channel | Channel | La Manche
-8 43.4 -1 47.5 Bay of Biscay | Biscay
7.5 57.3 11.5 59 Skagerrak
10.4 56.1 12.7 57.7 Kattegat
7.5 43 10.3 44.4 Ligurian Sea
9.7 38 15.5 42 Tyrrhenian Sea
12.3 40 19.5 45.7 Adriatic Sea | Adriatic
16 36 21.5 40 Ionian Sea
23 35.5 27.5 41 Aegean Sea | Aegean
26.8 40.3 29.6 41.1 Sea of Marmara
28 41 41.7 46 Black Sea
35 45.3 39 47.2 Sea of Azov
47 36.5 54 47 Caspian Sea | Caspian
33 13 43.5 28 Red Sea
48 24 56.5 30.3 Persian Gulf
44 10.5 51 14.5 Gulf of Aden
56.5 23 61 26 Gulf of Oman
55 7 73 24 Arabian Sea
80 7 95 22 Bay of Bengal
93 6 98.6 16 Andaman Sea
99.3 6.5 104.5 13.5 Gulf of Thailand
108 4 120 22 South China Sea
105.7 17.5 109.5 21.5 Gulf of Tonkin
121.5 25 130 33 East China Sea
120.5 33.5 126.5 38.5 Yellow Sea
117.7 37.2 122 40.5 Bohai Sea
128.5 35.5 139 44 Sea of Japan | East Sea
127.8 33.4 130.6 35.2 Korea Strait
140 46 156 60 Sea of Okhotsk
165 53 198 64 Bering Sea
181 66.5 200 72 Chukchi Sea
124 8 142 26 Philippine Sea
118 6 123 11.5 Sulu Sea
118.5 1 125.5 6.5 Celebes Sea
106.5 -6.8 117 -3 Java Sea
123 -7.5 132 -3.7 Banda Sea
124 -14 131 -9 Timor Sea
132 -12 140 -7 Arafura Sea
136 -17.5 141.6 -11.5 Gulf of Carpentaria
146 -24 165 -10 Coral Sea
149 -10 159 -6 Solomon Sea
151 -45 172 -31 Tasman Sea
143.5 -41 148.3 -38.5 Bass Strait
124 -37 135 -31.5 Great Australian Bight
178.4 -18.8 181 -17 Koro Sea
36 -25 46 -13 Mozambique Channel
-4 -2 9 6 Gulf of Guinea
-85 10 -62 19 Caribbean Sea | Caribbean
-97.5 19 -83 30 Gulf of Mexico
-114.5 23 -107.5 31.5 Gulf of California
-155 54 -136 60.5 Gulf of Alaska
-152 69.5 -125 75 Beaufort Sea
-94 55 -77 64 Hudson Bay
-76 68 -56 77 Baffin Bay
-61 53 -46 63 Labrador Sea
-65 46 -58 50.3 Gulf of St. Lawrence
-18 71 8 79 Greenland Sea
-72 -62 -58 -56 Drake Passage
-60 -77 -20 -66 Weddell Sea
165 -78 200 -71 Ross Sea`,
  range: `
5 43.8 16.3 48 @ 10 46.5 Alps | Alpen | Alpes | Alpi
-2 42 3.2 43.3 Pyrenees
9 40 16.5 44.6 Apennines
18.5 45 27 49.8 @ 24.3 48.2 Carpathians | Carpathian Mountains
14.5 42 20 45.6 Dinaric Alps
22.5 42.4 27.5 43.3 Balkan Mountains
20.3 38.5 22.2 40.5 Pindus
4.2 49.5 6.8 50.75 Ardennes | Ardennen
6.3 49.9 7.4 50.7 Eifel
6.6 47.7 7.5 48.8 Vosges
7.6 47.6 8.8 48.9 Black Forest | Schwarzwald
5.5 46 7.8 47.5 Jura
10.2 51.5 11.4 51.95 Harz
15 49.9 17.6 51 Sudetes
1.8 43.7 4.8 46.2 Massif Central
-7.2 42.7 -3.5 43.4 Cantabrian Mountains
-6 56.3 -3 58.4 Scottish Highlands | Highlands
-2.6 53.2 -1.6 55 Pennines
6 59 20 69.5 @ 13.5 64.5 Scandinavian Mountains
56 52 65 68 @ 59.3 60 Urals | Ural Mountains
39 40.8 49 44.3 Caucasus
30 36.4 37 38.2 Taurus Mountains
45 27.5 56 36 Zagros | Zagros Mountains
49 35.6 55 37 Alborz
67 34.3 73.5 37 Hindu Kush
71.5 37 75.5 39.5 Pamirs | Pamir
74 34.8 78.5 36.9 Karakoram
74 27 95 35 @ 84 28.7 Himalayas | Himalaya
78 35 98 37.2 Kunlun Mountains | Kunlun
71 40.5 88 44 Tian Shan
84 46 94 52 Altai | Altai Mountains
126 62 135 70 Verkhoyansk Range
119 44 124 53 Greater Khingan
105 33.2 112 34.4 Qinling
134 43.3 140 50.5 Sikhote-Alin
127.9 36.5 129.3 39 Taebaek Mountains
127.3 35.1 128.6 37 Sobaek Mountains
126.5 39.8 127.5 41.3 Rangrim Mountains
128.2 40.5 129.8 42.2 Hamgyong Mountains
137.2 35.3 138.4 36.9 Japanese Alps
104.5 14.5 108.3 19.5 Annamite Range
73.2 9 77 20 Western Ghats
-9.5 30 8 36 @ -5.5 32 Atlas Mountains | Atlas
3.5 22 8 25.5 Hoggar | Ahaggar
16 19.3 19.5 22.8 Tibesti
36 6.5 41 14.5 Ethiopian Highlands
27.5 -31.3 30.3 -28 Drakensberg
-122 35 -104 56 @ -110.5 44.5 Rocky Mountains | Rockies
-85.5 34 -73 43.5 Appalachians | Appalachian Mountains
-121 35.5 -118 40 Sierra Nevada
-122.8 41 -120.5 49 Cascades | Cascade Range
-133 50 -123 58 Coast Mountains
-154 62 -144 64 Alaska Range
-161 67.3 -143 69.2 Brooks Range
-94.5 35.5 -90.5 38.3 Ozarks
-109.5 22 -104 30 Sierra Madre Occidental | Sierra Madre
-101.5 20 -98 27 Sierra Madre Oriental
-80 -50 -63 8 @ -68.8 -25.5 Andes
-67 1.5 -58 7 Guiana Highlands
-50 -22.5 -41 -13 Brazilian Highlands
145 -38 153 -20 @ 150 -31 Great Dividing Range
131 -24.2 135 -23.2 MacDonnell Ranges
168 -45 172.8 -42.3 Southern Alps
137 -7 146 -3.7 New Guinea Highlands`,
  desert: `
-15 16 33 31 Sahara
20 22 30 30 Libyan Desert | Western Desert
31 19 36 22.5 Nubian Desert
45 17.5 56 23 Rub' al Khali | Empty Quarter
37 30.5 42.5 35 Syrian Desert
56 37.5 65 41.5 Karakum
61.5 40.5 67.5 44 Kyzylkum
69.5 25 74.5 29.5 Thar | Thar Desert
77.5 37 88 41 Taklamakan
99 40 113 46 Gobi | Gobi Desert
19 -27 25.5 -20.5 Kalahari
13.5 -27 16 -20 Namib
-70.5 -27 -68.5 -19.5 Atacama
-118 34 -114 37 Mojave
-115 30 -110.5 34 Sonoran Desert
121 -23 128.5 -19 Great Sandy Desert
124 -30.3 133.5 -26.7 Great Victoria Desert
135.3 -27 139 -23.5 Simpson Desert`,
  island: `
-6.3 49.9 1.8 58.7 Great Britain | Britain
12.4 36.6 15.7 38.3 Sicily | Sicilia
8.1 38.8 9.9 41.3 Sardinia | Sardegna
8.5 41.3 9.6 43 Corsica | Corse
23.5 34.9 26.3 35.7 Crete
2.3 39.25 3.5 40 Majorca | Mallorca
18 56.9 19.3 58 Gotland
10.5 76.5 27 80.5 Svalbard | Spitsbergen
51.5 70.5 69 77 Novaya Zemlya
141.6 46 144.7 54.4 Sakhalin
139.8 41.4 145.8 45.5 Hokkaido
130.9 33.4 142 41.5 @ 139.5 36.8 Honshu
132.3 32.7 134.8 34.4 Shikoku
129.6 31 132.1 34 Kyushu
127.6 26.05 128.35 26.9 Okinawa
141.28 24.74 141.35 24.82 Iwo Jima
126.15 33.2 126.95 33.57 Jeju
108.6 18.2 111 20.2 Hainan
119.8 13.5 122.5 18.6 Luzon
122 5.6 126.6 9.8 Mindanao
109 -4.2 119 7 Borneo
95.2 -6 106 5.7 Sumatra
105.2 -8.8 114.6 -5.9 Java
114.4 -8.85 115.7 -8.05 Bali
118.8 -5.7 125.2 1.8 Sulawesi | Celebes
131 -10.7 150.8 -0.4 New Guinea
159.6 -9.95 160.85 -9.25 Guadalcanal
144.6 -43.7 148.4 -40.6 Tasmania
172.7 -41.6 178.6 -34.4 North Island
166.4 -46.7 174.3 -40.5 South Island
177.25 -18.27 178.7 -17.3 Viti Levu
178.5 -17 180 -16.1 Vanua Levu
-149.65 -17.9 -149.1 -17.48 Tahiti
-158.3 21.25 -157.65 21.72 Oahu
-109.46 -27.2 -109.22 -27.05 Easter Island | Rapa Nui
-74.5 17.6 -68.3 20 Hispaniola
-59.4 46.6 -52.6 51.6 Newfoundland
-128.4 48.3 -123.3 50.9 Vancouver Island
-89 62 -61.5 73.8 Baffin Island
-72 -55 -65.2 -52.5 Tierra del Fuego
39.18 -6.48 39.58 -5.72 Zanzibar`,
  // These are found by name, but not written on maps.
  region: `
-11 35 42 71 Europe
-18 -35 52 37.5 Africa
30 0 146 72 Asia
-168 10 -52 72 North America
-82 -56 -34.5 12.5 South America
-92.5 7 -77 18.5 Central America
112 -48 182 0 Oceania | Australasia
26 12 63 42 Middle East | Near East
92 -11 141 24 Southeast Asia
50 35 88 55 Central Asia
60 50 170 76 Siberia
4.5 55 31.5 71.2 Scandinavia
13.5 36.3 29.7 46.5 Balkans
-9.6 36 3.4 43.8 Iberia | Iberian Peninsula
-10.6 49.9 1.8 60.9 British Isles
2.5 49.4 7.3 53.6 Low Countries | Benelux
21 53.9 28.3 59.7 Baltic States
26 36 42 42 Anatolia | Asia Minor
34 29.5 39 37 Levant
34.2 31 36 33.3 Holy Land
32.3 27.7 34.9 31.3 Sinai
38.5 29.8 48.5 37.3 Mesopotamia
34.6 12.5 59.9 31 Arabia | Arabian Peninsula
-13 27.5 11.6 37.4 Maghreb
-17 19 36 37.4 North Africa
-17 11.5 38 18 Sahel
36 -1.7 51.4 15 Horn of Africa
29.8 30 32.4 31.6 Nile Delta
124.2 33.1 130.9 43 Korea | Korean Peninsula
118 38.7 135 53.5 Manchuria
100 8.5 109.5 23.4 Indochina
99.6 1.2 104.4 7 Malaya | Malay Peninsula
86.5 21.5 92.7 26.6 Bengal
73.3 32.3 80 37 Kashmir
78.5 27.5 99 36.5 Tibet | Tibetan Plateau
155.5 50.9 164 60 Kamchatka
32.4 44.35 36.7 46.25 Crimea
16 65.5 32 70.5 Lapland
-1.95 48.2 1.8 50.1 Normandy | Normandie
-5.1 47.3 -1 48.9 Brittany | Bretagne
4.2 43 7.7 44.5 Provence
2.8 46.1 5.5 48.4 Burgundy | Bourgogne
6.8 47.4 8.25 49.1 Alsace
4.9 47.8 7.6 49.6 Lorraine
2 50.6 5.9 51.5 Flanders
6 49.2 8.5 51.9 Rhineland
6.5 51.25 8 51.75 Ruhr
12.1 48.55 16.5 51.05 Bohemia
15 49.5 19.3 52 Silesia
19.2 53.2 22.9 55.5 East Prussia
22.5 45.3 26.4 47.7 Transylvania
21.1 36.4 23.5 38.35 Peloponnese
26.1 40 26.9 40.65 Gallipoli
-5.75 49.95 -4.15 50.95 Cornwall
-2.6 53.3 0.15 54.6 Yorkshire
-3.5 54.2 -2.7 54.75 Lake District
8 53.8 11 57.8 Jutland
-18.2 27.6 -13.4 29.4 Canary Islands | Canaries
-92.3 41.3 -75.8 49.1 Great Lakes
-73.8 41 -66.9 47.5 New England
-106 32 -96 52 Great Plains
-113.9 35.7 -111.6 36.9 Grand Canyon
-111.15 44.1 -109.8 45.1 Yellowstone
-91.5 17.5 -86.7 21.6 Yucatán Peninsula
-85 10 -59.4 27 West Indies | Antilles
-91.7 -1.45 -89.2 0.65 Galápagos | Galapagos Islands
-78 -14 -48 4 Amazonia | Amazon Basin
-65.5 -39 -57 -31 Pampas
-75.7 -55.5 -62.5 -39 Patagonia
34 -3.3 35.3 -1.4 Serengeti`,
  peak: `
86.925 27.988 Mount Everest | Everest
76.513 35.881 K2
6.865 45.833 Mont Blanc
7.658 45.976 Matterhorn
42.439 43.355 Mount Elbrus | Elbrus
14.995 37.751 Mount Etna | Etna
14.426 40.821 Vesuvius | Mount Vesuvius
22.359 40.086 Mount Olympus | Olympus
-5.004 56.797 Ben Nevis
44.299 39.702 Mount Ararat | Ararat
138.727 35.361 Mount Fuji | Fuji
37.353 -3.076 Kilimanjaro | Mount Kilimanjaro
-151.007 63.069 Denali | Mount McKinley
-70.011 -32.653 Aconcagua
131.036 -25.345 Uluru | Ayers Rock`,
};
