import { describe, expect, it } from 'vitest';
import { whyUntraceable } from './trace.ts';

describe('a fact that only restates its source', () => {
  it.each([
    ['Home is in Trondheim.', 'My home is in Trondheim.'],
    ['The user lives in Oslo.', 'i live in OSLO'],
    ["Anna's sister has a cat.", 'The sister of Anna has two cats'],
    ['Sister is O’Brien.', "My sister's O'Brien"],
    ['Likes cities, boxes, movies and viruses.', 'I like a city, a box, a movie, a virus'],
    ['LIVES IN OSLO WITH THE CATS', 'I live in Oslo with a cat'],
    ['Lives in Oslo with a child.', 'I LIVE IN OSLO WITH MY CHILDREN'],
    ['Likes tea.', 'I not only like tea but also coffee'],
    ['Has 2 dogs and 1000 books.', 'I have two dogs and 1,000 books.'],
    ['Works from home on Mondays.', 'I work from home every Monday.'],
    ['Will send the report on the 3rd.', "I'll send the report on March 3"],
    ['Does not eat meat.', 'I don’t eat meat, but I love fish.'],
    ['Loves fish.', "I don't eat meat but I love fish."],
    ['Does not like coffee.', 'I like tea, not coffee.'],
    ['Drinks coffee.', 'I drink coffee with no sugar.'],
    ['Does not work on Mondays.', "On Mondays I don't work."],
    ['Home is in Oslo.', "No, don't forget my home is in Oslo."],
    ['Wohne in der Hauptstrasse.', 'Ich wohne in der HAUPTSTRAßE'],
    ['Wohnt in Köln und hat Hunde.', 'Ich wohne in Köln und ich habe einen Hund.'],
    ['Eine Katze heißt Mimi.', 'Ich habe zwei Katzen, eine heißt Mimi.'],
    ['Woont in Gent.', 'Ik woon in Gent.'],
    ['Vit sur un bateau.', 'Je vis sur des bateaux.'],
    ['Trabaja en Madrid.', 'Yo trabajo en Madrid.'],
    ['Живёт в Москве.', 'Я живу в Москве.'],
    ['ΜΕΝΩ ΣΤΗΝ ΑΘΗΝΑ', 'Μένω στην Αθήνα'],
    ['Is allergic to nuts.', "I can't eat cake as I am allergic to nuts."],
    ['Builds a shelf.', 'I build shelves.'],
    ['Habite à Orléans.', "J'habite à Orléans."],
    ['Живу в Москве.', 'Я живу в москве'],
    ['用户住在北京。', '我现在住在北京，不喜欢咖啡。'],
    ['不喜欢咖啡', '我现在住在北京，不喜欢咖啡。'],
    ['東京に住んでいる。', '私は東京に住んでいます。'],
    ['猫が好きではない', '私は猫が好きではありません'],
    ['อยู่ที่กรุงเทพ', 'ฉันอยู่ที่กรุงเทพครับ'],
    ['집은 서울', '제 집이 서울에 있어요'],
  ])('is traceable: %s', (fact, source) => {
    expect(whyUntraceable(fact, [source])).toBeUndefined();
  });

  it('may draw on several sources', () => {
    expect(whyUntraceable('Likes tea and jazz.', ['Likes tea.', 'Likes jazz.'])).toBeUndefined();
  });
});

describe('a fact that says something else', () => {
  it.each([
    ['Home is in Monaco.', 'My home is in Trondheim.', 'new_name', 'the name "Monaco"'],
    ['Brother is Will.', 'My brother is tall.', 'new_name', '"Will"'],
    ['Friend is Will.', 'I will see my friend.', 'new_name', '"Will"'],
    ['Mia is the sister.', 'I have a sister.', 'new_word', '"Mia"'],
    ['Andreas is the brother.', 'My brother is Andrea.', 'new_word', '"Andreas"'],
    ['Owes $5.', 'I owe €5.', 'new_word', '"$"'],
    ['Works in IT.', 'I work.', 'new_name', '"IT"'],
    ['Married to Andreas.', 'I am married to Andrea.', 'new_name', '"Andreas"'],
    ['Bo is a friend.', 'I have a friend.', 'new_word', '"Bo"'],
    ['Owns a yacht.', 'I own a bike.', 'new_word', 'the word "yacht"'],
    ['Has a plane.', 'I have a plan.', 'new_word', '"plane"'],
    ['Likes art.', 'I like parties.', 'new_word', '"art"'],
    ['Has 3 children.', 'I have 13 children.', 'new_word', '"3"'],
    ['Writes C++.', 'I write C#.', 'new_name', '"C++"'],
    ['住在上海', '我住在北京', 'new_word', '"上海"'],
    ['有三个孩子', '我有十三个孩子', 'new_word', '"三"'],
    ['大阪に住んでいる', '東京に住んでいます', 'new_word', '"大阪"'],
    ['Eats meat.', "I don't eat meat.", 'negation', 'drops the negation of "Eats"'],
    ['Eats meat.', 'i cant eat meat', 'negation', 'drops'],
    ['Is a nurse.', "I don't work as a nurse.", 'negation', 'drops'],
    ['Wohnt in Köln.', 'Ich wohne nicht in Köln.', 'negation', 'drops'],
    ['Maria è a Roma.', 'Mario è a Roma.', 'new_word', '"Maria"'],
    ['Kennt Christiane.', 'Ich kenne Christian.', 'new_name', '"Christiane"'],
    ['Conozco a Maria.', 'Conozco yo Mario.', 'new_name', '"Maria"'],
    ['Never eats meat.', 'I eat meat.', 'negation', 'denies "meat"'],
    ['Does not like tea.', 'I like tea, not coffee.', 'negation', 'denies "tea"'],
    ['Mag Kaffee.', 'Ich mag Kaffee nicht.', 'negation', 'drops'],
    ['喜欢咖啡', '我不喜欢咖啡', 'negation', 'drops'],
    ['猫が好き', '猫が好きではありません', 'negation', 'drops'],
    ['It is theirs.', 'It is mine.', 'empty', 'no meaningful word'],
  ])('is refused: %s', (fact, source, rule, reason) => {
    expect(whyUntraceable(fact, [source])).toEqual({
      rule,
      reason: expect.stringContaining(reason),
    });
  });
});
