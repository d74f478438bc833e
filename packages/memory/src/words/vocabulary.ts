// A word of another language is listed only if English has no use for it: "die", "son" and "war" are not.

function wordsIn(...lists: string[]): Set<string> {
  return new Set(lists.flatMap((list) => list.split(/\s+/)));
}

/** Words that carry grammar, or only point at the person. */
export const FILLERS = wordsIn(
  `a an the this that these those it its there here i me my mine myself we us our ours you your yours
   he him his she her hers they them their theirs themselves user users person am is are was were be been being
   has have had having do does did will would shall should can could may might of in on at to for from by with
   as into about and or but so because also too very really just who whom whose which what when where`,
  `ich mein meine meinen meinem meiner er sie sein seine seinen ihr ihre der das dem des ein eine einen einem
   einer ist sind habe und oder aber im zu zum zur mit von für auf bei nutzer benutzer`,
  `je j l d c qu il elle mon ma mes sa ses le la les un une du de au aux à en et ou mais est suis ai dans avec
   utilisateur`,
  'yo mi mis su sus el él ella los las una del y o pero es está estoy tiene tengo para por usuario',
  'io mio mia suo sua gli di è ho ha sono e eu meu minha seu um uma em na é sou tem tenho com',
  'ik mijn zijn het een heb heeft jeg jag min hun han og och på til till har är',
  'я мой моя мое мои он она его ее у меня в на и с из но пользователь',
  '我 我的 我们 他 她 他的 她的 的 了 是 我是 在 我在 有 我有 和 也 很 都 用户 用戶 使用者',
  '私 僕 彼 彼女 ユーザー です ます でした ました いる ある いま あり ありま てい んで って では には から まで した する して',
  '나 나는 내 저 저는 제 사용자 사용자는',
  'ฉัน ผม เขา ที่ เป็น มี และ ของ ครับ ค่ะ',
);

export const NEGATIONS = wordsIn(
  'not no never none nor neither nothing nobody without',
  'nicht kein keine keinen keinem keiner nie niemals ohne',
  'ne pas jamais aucun aucune sans nunca jamás ningún ninguna non mai senza não nem sem',
  'niet geen nooit zonder ikke inte aldri aldrig ingen uten utan değil yok',
  'не нет ни никогда без ні δεν οχι لا ليس لم لن לא אין नहीं không tidak bukan 안 못',
);

/** Negations that are not words of their own. */
export const JOINED_NEGATIONS =
  /(?:不(?![错錯过過仅僅但少久动動産])|[没沒]有?|(?<!少|危)(?:ない|なかった)|ません|ไม่|(?:않|없|아니|아닙)\p{Script=Hangul}*)/gu;

/** Where a negation's reach ends. */
export const CLAUSE_BREAKS =
  /[.,:](?!\d)|[;!?()\n。、—–]|但是|可是|แต่|(?<![\p{L}\p{N}])(?:(?:as|since)(?= I\b)|and|but|so|because|although|though|while|und|aber|sondern|et|mais|pero|sino|maar|og|och|и|но)(?![\p{L}\p{N}])/iu;

export const NUMBER_WORDS = new Map(
  [
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
     seventeen eighteen nineteen twenty`,
    '- eins zwei drei vier fünf sechs sieben acht neun zehn',
    '- - deux trois quatre cinq - - huit neuf dix',
    '- uno dos tres cuatro cinco seis siete ocho nueve diez',
    '- один два три четыре пять шесть семь восемь девять десять',
  ]
    .flatMap((list) => list.split(/\s+/).map((word, value) => [word, String(value)] as const))
    .concat(
      'thirty forty fifty sixty seventy eighty ninety hundred'
        .split(' ')
        .map((word, index) => [word, String((index + 3) * 10)] as const),
      [
        ['thousand', '1000'],
        ['million', '1000000'],
      ],
    ),
);

/** Written with a capital, yet no names: "on Mondays" means "every Monday". */
export const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)days?$/;

/** Words of grammar that are also given names, and so are meaningful even at a sentence's start. */
export const GIVEN_NAMES = wordsIn('Will May Mia Mio Min Su Han Hun Ho Ha Na Ai Di Uma Till Em');

export const IRREGULAR_PLURALS = new Map([
  ['children', 'child'],
  ['men', 'man'],
  ['women', 'woman'],
  ['feet', 'foot'],
  ['teeth', 'tooth'],
  ['mice', 'mouse'],
  ['geese', 'goose'],
  ['wives', 'wife'],
  ['knives', 'knife'],
  ['shelves', 'shelf'],
  ['wolves', 'wolf'],
  ['scarves', 'scarf'],
  ['loaves', 'loaf'],
  ['quizzes', 'quiz'],
  ['grandchildren', 'grandchild'],
]);
