export const DESCRIPTIONS = {
  list: 'Lists the reports that the person can see, the last changed first, and the shared spaces.',
  get: "Reads a report's inputs, queries and panels, and the columns of the tables that it keeps.",
  create:
    'Saves a report that the person can open later: named SQL queries, optional inputs, and rows of panels that show the queries. ' +
    'Queries read the same tables as data__query, and the report keeps those of this thread. Give each result column a name with AS. ' +
    'Every query is run first, and nothing is saved unless every panel has something to show. Give the person the link that comes back.',
  update:
    "Saves a new version of one of the person's reports, or files it in a shared space. " +
    'Each part that you give replaces the whole of that part, so read the report first. The rest stays. ' +
    'It goes on reading the tables that it keeps, unless you set refreshData.',
  clone:
    "Makes a private copy of a report. In a copy of someone else's, the tables serve only the original queries and inputs.",
  delete: 'Deletes a report for good, with all of its versions and the tables that it keeps.',
};
