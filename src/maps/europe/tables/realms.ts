// Model-written and approximate. Each row gives some of `outlines.ts` to a realm, over the rows before it, and `-` is
// nobody. The years are those of `rows.ts`: 1805 before Austerlitz, and 1914 before the war.
export const REALMS = [
  `
Hunni: Scythia
Gepidae: Dacia
Franci: Francia
Saxones: Saxonia
Iuti: Jutland
Thuringi: Thuringia
Alamanni: Alamannia
Picti: Caledonia
Britannia: Britannia
Western Empire: Iberia, Gaul, Limes, Italy, Corsica, Malta, Africa
Eastern Empire: Oriens, Chersonesus
`,
  `
Tsardom of Russia: Russia
-: Wild Fields
Ottoman Empire: Levant
Royal Hungary: Hungary
Poland-Lithuania: Poland
Ottoman Empire: Ottoman Hungary, Bosnia, Montenegro, Budjak, Yedisan
Transylvania: Transylvania
Moldavia: Moldavia, Bessarabia, Bukovina
Wallachia: Wallachia
Crimean Khanate: Crimea
Ottoman Empire: Kefe
Ducal Prussia: East Prussia
Sweden: Sweden, Finland, Ingria
France: Gaul
Holy Roman Empire: Empire
Denmark-Norway: Denmark, Norway, Iceland, Bornholm, Scania, Gotland, Ösel, Bohuslän, Jämtland
Brandenburg: Brandenburg
Saxony: Saxony
Bavaria: Bavaria
Bohemian Crown: Bohemia, Silesia
Austria: Austria
France: Metz
Spain: Iberia, Roussillon, Franche-Comté
Spanish Netherlands: Belgium, Artois
Holy Roman Empire: Liège, Regensburg
Dutch Republic: Netherlands
Italian duchies: Italy
Savoy: Savoy
Genoa: Genoa, Corsica
Spain: Milan, Naples, Sicily, Sardinia
Swiss Confederacy: Switzerland
Tuscany: Tuscany
Papal States: Rome, Romagna, Avignon
Venice: Terraferma, Dalmatia, Crete
Ragusa: Ragusa
Knights of Malta: Malta
England: Britain
Scotland: Scotland
Ireland: Ireland
Morocco: Morocco
Regency of Algiers: Algeria
Regency of Tunis: Tunisia
Regency of Tripoli: Libya
Spain: Oran
Portugal: Portugal, Tangier
`,
  `
Russian Empire: Russia
Ottoman Empire: Levant, Budjak
Holy Roman Empire: Empire
Kingdom of Italy: Italy
Austrian Empire: Hungary, Austria, Bohemia, Venetia
Prussia: Prussia, Westphalia, Erfurt
Austrian Empire: West Galicia
Ottoman Empire: Bosnia
Moldavia: Moldavia, Bessarabia
Wallachia: Wallachia
Ragusa: Ragusa
Montenegro: Cetinje
Sweden: Sweden, Finland, Stralsund
Denmark-Norway: Denmark, Holstein, Norway, Iceland, Bornholm
Saxony: Saxony
Bavaria: Bavaria, Upper Palatinate, Ulm
Holy Roman Empire: Regensburg
Hanover: Hanover
French Empire: Gaul, Left bank, Limburg, Piedmont, Corsica
Batavian Republic: Netherlands
Switzerland: Switzerland
French Empire: Geneva
Etruria: Tuscany
Papal States: Rome
Kingdom of Italy: Romagna
Kingdom of Naples: Naples, Sicily
Sardinia: Sardinia
Spain: Iberia
Portugal: Portugal
United Kingdom: Britain, Gibraltar, Malta
Morocco: Morocco
Regency of Algiers: Algeria
Regency of Tunis: Tunisia
Regency of Tripoli: Libya
`,
  `
Russian Empire: Russia
Ottoman Empire: Levant
Austria-Hungary: Hungary, Austria, Salzburg, Bohemia
Serbia: Serbia
Bulgaria: Bulgaria
Romania: Wallachia, Moldavia, Dobruja
Greece: Greece
Albania: Albania
Montenegro: Montenegro
Sweden: Sweden
Norway: Norway
Denmark: Denmark, Iceland, Bornholm
France: Gaul, Corsica, Morocco, Algeria, Tunisia
Netherlands: Netherlands, Limburg
Belgium: Belgium
German Empire: Germany
Luxembourg: Luxembourg
Italy: Italy, Dodecanese, Libya
Switzerland: Switzerland
Spain: Iberia, Rif
Portugal: Portugal
United Kingdom: Britain, Gibraltar, Malta, Cyprus, Egypt
`,
] as const;

/** Those that atlases have made familiar. The others take whichever tints their neighbours leave. */
export const USUAL_TINTS: readonly (readonly [tint: string, ...realms: string[]])[] = [
  ['#d1495b', 'Western Empire', 'England', 'United Kingdom'],
  ['#3d7dca', 'France', 'French Empire', 'Sweden'],
  ['#e9b024', 'Spain', 'Spanish Netherlands', 'Austrian Empire', 'Austria-Hungary'],
  ['#4c9f50', 'Tsardom of Russia', 'Russian Empire', 'Portugal', 'Italy'],
  ['#8e5bb5', 'Eastern Empire', 'Poland-Lithuania'],
  ['#e8782f', 'Ottoman Empire', 'Hunni'],
  ['#4a4fa8', 'Prussia', 'Brandenburg', 'Ducal Prussia', 'German Empire'],
  ['#75808a', 'Holy Roman Empire'],
];
